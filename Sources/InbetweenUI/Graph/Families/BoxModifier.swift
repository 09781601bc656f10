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
