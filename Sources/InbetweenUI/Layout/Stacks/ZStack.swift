import Foundation

/// Views on top of one another, the last in front.
public struct ZStack<Content: View>: View {
  private let layout: ZStackLayout
  private let content: Content

  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    (layout, self.content) = (ZStackLayout(alignment: alignment), content())
  }

  public var body: some View { Container(layout, name: "ZStack", content: content) }
}

/// The layout of a `ZStack`.
public struct ZStackLayout: Layout {
  public var alignment: Alignment

  public init(alignment: Alignment = .center) { self.alignment = alignment }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    // Only the views of the highest priority decide the size.
    let highest = subviews.lazy.map(\.priority).max()
    let children = subviews.filter { $0.priority == highest }.map { $0.dimensions(in: proposal) }
    return CGSize(
      width: StackAlgorithm.extent(of: children, on: alignment.horizontal.key).length,
      height: StackAlgorithm.extent(of: children, on: alignment.vertical.key).length)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    if subviews.count == 1 { return subviews[0].place(at: bounds.origin, proposal: proposal) }
    let children = subviews.map { $0.dimensions(in: ProposedViewSize(bounds.size)) }
    let x = line(alignment.horizontal.key, through: children, in: bounds)
    let y = line(alignment.vertical.key, through: children, in: bounds)
    for (subview, child) in zip(subviews, children) {
      let origin = CGPoint(x: x - child[alignment.horizontal], y: y - child[alignment.vertical])
      subview.place(at: origin, proposal: child.proposal)
    }
  }

  /// Offered the stack's size, the children may not fill it exactly. They are then aligned in it as one.
  private func line(_ guide: AlignmentKey, through children: [ViewDimensions], in bounds: CGRect) -> CGFloat {
    let extent = StackAlgorithm.extent(of: children, on: guide)
    guard case .fraction(let fraction) = guide.kind, extent.length.isFinite else {
      return bounds.origin[guide.axis] + extent.before
    }
    return bounds.origin[guide.axis] + extent.before + (bounds.size[guide.axis] - extent.length) * fraction
  }
}
