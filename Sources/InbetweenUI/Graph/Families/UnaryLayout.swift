import Foundation

/// A modifier that sizes and positions its one child.
@MainActor protocol UnaryLayout: Equatable {
  /// What the child is offered when the modified view is offered `proposal`.
  func childProposal(_ proposal: ProposedViewSize, child: Box) -> ProposedViewSize

  func size(for proposal: ProposedViewSize, childSize: CGSize) -> CGSize

  /// The child's origin, from the top leading corner of a view of `size`.
  func childOrigin(in size: CGSize, child: ViewDimensions) -> CGPoint

  /// The edges at which the child's own preference for spacing no longer counts.
  var plainEdges: Edge.Set { get }
}

extension UnaryLayout {
  func size(for proposal: ProposedViewSize, childSize: CGSize) -> CGSize { childSize }
  func childOrigin(in size: CGSize, child: ViewDimensions) -> CGPoint { .zero }
  var plainEdges: Edge.Set { [] }
}

extension View {
  func layout(_ layout: some UnaryLayout) -> some View { wrapped(in: UnaryLayoutModifier(layout: layout)) }
}

private struct UnaryLayoutModifier<Rule: UnaryLayout>: BoxModifier {
  let layout: Rule

  func update(_ box: UnaryLayoutBox) {
    guard box.layout as? Rule != layout else { return }
    box.layout = layout
    box.setNeedsLayout()
  }
}

private final class UnaryLayoutBox: WrapperBox {
  var layout: (any UnaryLayout)?

  override var spacing: ViewSpacing { child.spacing.plain(at: layout?.plainEdges ?? []) }

  /// A spacer with a frame is no longer the last to be served.
  override var layoutPriority: Double { child.layoutPriority == -.infinity ? 0 : child.layoutPriority }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    guard let layout else { return .zero }
    return layout.size(for: proposal, childSize: child.size(for: layout.childProposal(proposal, child: child)))
  }

  override func arrange(proposal: ProposedViewSize) {
    let (origin, offer) = placement(in: frame.size, proposal: proposal)
    child.place(at: CGPoint(x: frame.minX + origin.x, y: frame.minY + origin.y), proposal: offer)
  }

  override func findGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    let (origin, offer) = placement(in: size(for: proposal), proposal: proposal)
    return child.explicitGuide(key, proposal: offer).map { $0 + origin[key.axis] }
  }

  private func placement(in size: CGSize, proposal: ProposedViewSize) -> (CGPoint, ProposedViewSize) {
    guard let layout else { return (.zero, proposal) }
    let offer = layout.childProposal(proposal, child: child)
    return (layout.childOrigin(in: size, child: child.dimensions(for: offer)), offer)
  }
}
