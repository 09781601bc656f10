import Foundation
import InbetweenGraphics

/// A modifier that puts a box of its own around each box of its content.
@MainActor protocol BoxModifier {
  associatedtype Wrapper: WrapperBox

  /// Called whenever the modifier or its environment may have changed. It invalidates only what really did.
  func update(_ box: Wrapper)
}

extension View {
  func wrapped(in modifier: some BoxModifier) -> some View { Wrapped(content: self, modifier: modifier) }
}

private struct Wrapped<Content: View, Modifier: BoxModifier>: PrimitiveView {
  let content: Content
  let modifier: Modifier

  static func makeNode(owner: Node?, context: Context) -> Node { WrappingNode(owner: owner, context: context) }

  private final class WrappingNode: ParentNode<Wrapped, Content> {
    /// Nil until the content's boxes have been collected.
    private var wrappers: [Modifier.Wrapper]?

    override func apply(_ view: Wrapped) {
      child.update(view.content, in: context)
      // Wrappers of boxes that are leaving keep the values they had.
      for wrapper in wrappers ?? wrapContent(updating: false) { update(wrapper, with: view) }
    }

    override func collectBoxes(into boxes: inout [Box]) {
      for wrapper in wrappers ?? wrapContent(updating: true) { boxes.append(wrapper) }
    }

    override func boxesDidChange() {
      wrappers = nil
      super.boxesDidChange()
    }

    private func wrapContent(updating: Bool) -> [Modifier.Wrapper] {
      let current = child.boxes.map { box in
        // The box directly around one of the content's can only be this node's.
        let wrapper =
          box.parent.map { unsafeDowncast($0, to: Modifier.Wrapper.self) }
          ?? Modifier.Wrapper(around: box, owner: self, context: context)
        if updating, let view { update(wrapper, with: view) }
        return wrapper
      }
      wrappers = current
      return current
    }

    private func update(_ wrapper: Modifier.Wrapper, with view: Wrapped) {
      wrapper.context = context
      view.modifier.update(wrapper)
    }
  }
}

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
