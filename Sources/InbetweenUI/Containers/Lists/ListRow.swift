import Foundation
import InbetweenGraphics

/// Gives a view of a list its insets, its background and its separator.
struct ListRow: BoxModifier {
  /// Where a row lies on its card.
  struct Place: Equatable {
    var isFirst = true
    var isLast = true
    var hasLine = false
  }

  enum Background: RowTrait { typealias Value = AnyView? }
  enum Insets: RowTrait { typealias Value = EdgeInsets? }
  enum HiddenSeparators: RowTrait { typealias Value = VerticalEdge.Set }
  enum SeparatorTint: RowTrait { typealias Value = Color? }
  enum Handle: TraitKey { typealias Value = RowBox }

  let settings: ListSettings

  func update(_ box: RowBox) {
    if box.settings != settings { box.setNeedsLayout() }
    box.settings = settings
    box.showBackground()
    box.setNeedsDisplay()
  }

  final class RowBox: SecondaryBox {
    private static let cornerRadius = 10.0

    fileprivate var settings = ListSettings()
    var place = Place() {
      didSet { if place != oldValue { setNeedsDisplay() } }
    }

    private var isRow: Bool { child.trait(SectionPart.self)?.role ?? .row == .row }

    private var insets: EdgeInsets {
      let upright: CGFloat = isRow ? 11 : 7
      return child.trait(Insets.self).flatMap { $0 }
        ?? EdgeInsets(top: upright, leading: 16, bottom: upright, trailing: 16)
    }

    override var drawsInFrame: Bool { true }

    override func trait<Key: TraitKey>(_ key: Key.Type) -> Key.Value? {
      key == Handle.self ? self as? Key.Value : super.trait(key)
    }

    override func findGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? { nil }

    fileprivate func showBackground() {
      role = .background
      let fill = !isRow ? .clear : settings.style.isGrouped ? SystemColor.raised : SystemColor.background
      subtree.show(child.trait(Background.self).flatMap { $0 } ?? AnyView(fill), alignment: .center)
    }

    private func offer(from proposal: ProposedViewSize) -> ProposedViewSize {
      ProposedViewSize(width: proposal.width.map { $0 - insets.leading - insets.trailing }, height: nil)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
      let size = child.size(for: offer(from: proposal))
      return CGSize(
        width: proposal.width ?? size.width + insets.leading + insets.trailing,
        height: max(size.height + insets.top + insets.bottom, isRow ? settings.leastRowHeight : 0))
    }

    override func arrange(proposal: ProposedViewSize) {
      // The row's own body may have changed its background since the list's last ran.
      showBackground()
      stage.reconcile()
      let (inner, offer) = (frame.inset(by: insets), offer(from: proposal))
      child.place(at: CGPoint(x: inner.minX, y: inner.midY - child.size(for: offer).height / 2), proposal: offer)
      subtree.box.place(
        at: Placement(of: subtree.box, at: CGPoint(x: frame.midX, y: frame.midY), anchor: .center, .init(frame.size))
          .origin,
        proposal: ProposedViewSize(frame.size))
    }

    override func emit() -> DisplayItem? {
      let bounds = Rect(shownFrame)
      var items = children.compactMap { $0.displayItem() }
      guard isRow else { return DisplayItem(.group(items), id: serial) }
      if place.hasLine {
        let color = (child.trait(SeparatorTint.self).flatMap { $0 } ?? SystemColor.separator).rgba(in: environment)
        let line = Rect(
          minX: bounds.minX + insets.leading, minY: bounds.maxY - 1 / stage.scale, maxX: bounds.maxX, maxY: bounds.maxY)
        items.append(DisplayItem(.fill(.rect(line), .color(color)), id: serial))
      }
      let radius = settings.style == .cards ? Self.cornerRadius : 0
      let (top, bottom) = (place.isFirst ? radius : 0, place.isLast ? radius : 0)
      let card = BezierPath.unevenRoundedRect(
        bounds, topLeft: top, topRight: top, bottomRight: bottom, bottomLeft: bottom, style: .continuous)
      return DisplayItem(.clip(top + bottom > 0 ? .path(card) : .rect(bounds), DisplayItem(.group(items))), id: serial)
    }
  }
}

/// A trait that a row reads as it is laid out.
protocol RowTrait: TraitKey {}

extension RowTrait {
  static var affectsLayout: Bool { true }
}
