/// The root of one transition's views.
final class TransitionHost: Node {
  private unowned let slot: Slot
  private unowned let container: ContainerBox
  private let scope: TransactionScope
  private lazy var child = makeChild(AnyView.self)

  init(for slot: Slot, in container: ContainerBox) {
    (self.slot, self.container) = (slot, container)
    scope = TransactionScope(inside: container.context.scope)
    super.init(owner: container.owner, context: container.context)
  }

  override var children: [Node] { [child] }

  func show(_ transition: AnyTransition, phase: TransitionPhase, under transaction: Transaction) {
    scope.override(with: transaction)
    context = Context(environment: container.environment, scope: scope, isTransition: true)
    child.update(transition.apply(to: AnyView(SlotContent(box: slot.content)), phase: phase), in: context)
  }

  /// The transition has other modifiers than before, so the content may lie in another space.
  override func boxesDidChange() {
    stage.beforeLayout { [self] in
      guard !isDestroyed else { return }
      slot.adopt(boxes.first ?? slot.content)
      slot.content.forgetPlacement()
    }
  }
}

/// Yields a box that exists already.
private struct SlotContent: PrimitiveView {
  let box: Box

  static func makeNode(owner: Node?, context: Context) -> Node { ContentNode(owner: owner, context: context) }

  private final class ContentNode: ViewNode<SlotContent> {
    private var placeholder: Placeholder?

    override func apply(_ view: SlotContent) {
      placeholder = placeholder ?? Placeholder(around: view.box, owner: self, context: context)
    }

    override func collectBoxes(into boxes: inout [Box]) {
      if let placeholder { boxes.append(placeholder) }
    }

    override func destroy() {
      placeholder?.destroy()
      super.destroy()
    }
  }

  /// Hides the content's traits, or a stack inside the transition would apply the transition again.
  private final class Placeholder: WrapperBox {
    override func trait<Key: TraitKey>(_ key: Key.Type) -> Key.Value? { nil }
  }
}
