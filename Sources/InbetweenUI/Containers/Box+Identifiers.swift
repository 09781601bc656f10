extension Box {
  /// The values by which a container can refer to this child: its `id`, then the ids of the `ForEach`es that made it.
  final var identifiers: [AnyHashable] {
    var found = [trait(ExplicitID.self)].compactMap { $0 }
    var node = core.owner
    while let child = node, let owner = child.owner, owner !== parent?.owner {
      if let key = (owner as? any KeyLookup)?.key(of: child) { found.append(key) }
      node = owner
    }
    return found
  }

  /// The first container that is this box or lies inside it.
  final var firstContainer: ContainerBox? { self as? ContainerBox ?? children.lazy.compactMap(\.firstContainer).first }

  /// The first child of a container inside this box that has an identifier.
  final func descendant(identifiedBy id: AnyHashable) -> Box? {
    if let slots = (self as? ContainerBox)?.slots,
      let slot = slots.first(where: { $0.content.identifiers.contains(id) })
    {
      return slot.content
    }
    return children.lazy.compactMap { $0.descendant(identifiedBy: id) }.first
  }
}

/// Refers to the box of a view from outside the tree.
@MainActor final class BoxHandle: BoxModifier {
  private(set) weak var box: Box?

  func update(_ box: WrapperBox) { self.box = box }
}
