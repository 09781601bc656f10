import Foundation
import InbetweenGraphics

/// A box around one other. Unless a subclass says otherwise, it changes nothing.
class WrapperBox: Box {
  let child: Box

  required init(around child: Box, owner: Node?, context: Context) {
    self.child = child
    super.init(owner: owner, context: context)
    child.parent = self
  }

  override var children: [Box] { [child] }
  override var setsGuides: Bool { child.containsGuides }
  override var spacing: ViewSpacing { child.spacing }
  override var layoutPriority: Double { child.layoutPriority }

  override func trait<Key: TraitKey>(_ key: Key.Type) -> Key.Value? { child.trait(key) }
  override func measure(_ proposal: ProposedViewSize) -> CGSize { child.size(for: proposal) }
  override func emit() -> DisplayItem? { child.displayItem() }

  override func arrange(proposal: ProposedViewSize) { child.place(at: contentOrigin, proposal: proposal) }

  override func findGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    child.explicitGuide(key, proposal: proposal)
  }

  override func hit(_ point: CGPoint, responders: inout [GestureBox]) -> Bool {
    guard let transform = contentTransform(shown: true) else { return child.hit(point, responders: &responders) }
    return transform.inverse.map { child.hit(CGPoint($0.apply(to: Point(point))), responders: &responders) } ?? false
  }

  /// The top leading corner in the children's coordinates. A space keeps the fraction that rounding takes from its
  /// own frame, so that its content lands on the same pixels as it would outside.
  final var contentOrigin: CGPoint {
    guard isSpace else { return frame.origin }
    let rest = restingFrame
    return CGPoint(x: frame.origin.x - rest.minX, y: frame.origin.y - rest.minY)
  }
}
