import Foundation
import InbetweenGraphics

/// Empty room that takes what its stack has left over.
public struct Spacer: Sendable {
  /// With nil, 8 points.
  public var minLength: CGFloat?

  public init(minLength: CGFloat? = nil) { self.minLength = minLength }
}

extension Spacer: View, LeafView {
  public typealias Body = Never

  func update(_ box: SpacerBox) {
    let wanted = (minLength?.nonNegative ?? ViewSpacing.standard, box.context.stackAxis)
    guard wanted != (box.minLength, box.axis) else { return }
    (box.minLength, box.axis) = wanted
    box.setNeedsLayout()
  }
}

final class SpacerBox: LeafBox {
  /// A spacer is served last in a stack, and does not decide the size of a `ZStack`.
  static let priority = -Double.infinity

  fileprivate var minLength: CGFloat = 0
  fileprivate var axis: Axis?

  override var name: String { "Spacer" }
  override var spacing: ViewSpacing { .zero }
  override var layoutPriority: Double { Self.priority }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    func length(_ along: Axis) -> CGFloat { axis == along.crossing ? 0 : max(proposal[along] ?? 0, minLength) }
    return CGSize(width: length(.horizontal), height: length(.vertical))
  }

  override func contains(_ point: CGPoint, in size: CGSize) -> Bool { false }
}

/// A line one pixel thick across its stack.
public struct Divider: Sendable {
  public init() {}
}

extension Divider: View, LeafView {
  public typealias Body = Never

  func update(_ box: DividerBox) {
    let axis = box.context.stackAxis ?? .vertical
    let isDark = box.environment.colorScheme == .dark
    guard (axis, isDark) != (box.axis, box.isDark) else { return }
    (box.axis, box.isDark) = (axis, isDark)
    box.setNeedsLayout()
    box.setNeedsRedraw()
  }
}

final class DividerBox: LeafBox {
  fileprivate var axis = Axis.vertical
  fileprivate var isDark = false

  override var name: String { "Divider" }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    CGSize(along: axis, environment.pixelLength, across: proposal.replacingUnspecifiedDimensions()[axis.crossing])
  }

  override func draw(in size: CGSize) -> DisplayItem? {
    let color = isDark ? RGBA(hex: 0x54_5458, alpha: 0.6) : RGBA(hex: 0x3C_3C43, alpha: 0.29)
    return DisplayItem(.fill(.rect(Rect(width: size.width, height: size.height)), .color(color)))
  }
}
