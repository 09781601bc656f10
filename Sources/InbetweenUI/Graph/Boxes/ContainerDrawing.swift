import InbetweenGraphics

/// The display item of a container. Many children are drawn in batches, so that a change to one rebuilds only its own.
@MainActor final class ContainerDrawing {
  private static let batchSize = 64
  /// About the size of a box that transforms.
  private static let boxBytes = 352

  private let boxes: [Box]
  private var batches: [(isStale: Bool, item: DisplayItem?)]

  /// The addresses of each child and of the boxes that it wraps, one child after another. Following the links would
  /// wait for memory at every step, which was a third of the engine's time when thousands of views move.
  private var chains: [UnsafeRawPointer] = []
  private var chainStarts = [0]

  /// `boxes` go from back to front.
  init(_ boxes: [Box]) {
    self.boxes = boxes
    batches = Array(repeating: (true, nil), count: (boxes.count + Self.batchSize - 1) / Self.batchSize)
    for (index, box) in boxes.enumerated() { box.drawingIndex = index }
    guard batches.count > 1 else { return }
    for box in boxes {
      for link in sequence(first: box, next: { ($0 as? WrapperBox)?.child }) { chains.append(address(of: link)) }
      chainStarts.append(chains.count)
    }
  }

  func invalidate(_ child: Box) {
    let batch = child.drawingIndex / Self.batchSize
    if batch < batches.count { batches[batch].isStale = true }
  }

  func item(id: Int) -> DisplayItem? {
    if boxes.count == 1 { return boxes[0].displayItem() }
    for index in batches.indices where batches[index].isStale {
      let members = boxes[(index * Self.batchSize)...].prefix(Self.batchSize)
      var items: [DisplayItem] = []
      items.reserveCapacity(members.count)
      for member in members.indices {
        prefetchChain(member + 2)
        if let item = members[member].displayItem() { items.append(item) }
      }
      batches[index] = (false, Self.group(items, id: batches.count == 1 ? id : index))
    }
    return batches.count == 1 ? batches[0].item : Self.group(batches.compactMap(\.item), id: id)
  }

  private func prefetchChain(_ member: Int) {
    guard member + 1 < chainStarts.count else { return }
    for link in chainStarts[member]..<chainStarts[member + 1] { prefetch(chains[link], byteCount: Self.boxBytes) }
  }

  private static func group(_ items: [DisplayItem], id: Int) -> DisplayItem? {
    items.isEmpty ? nil : DisplayItem(.group(items), id: id)
  }
}
