import InbetweenGraphics

/// The display item of a container. Many children are drawn in batches, so that a change to one rebuilds only its own.
@MainActor final class ContainerDrawing {
  private static let batchSize = 64

  private let boxes: [Box]
  private var batches: [(isStale: Bool, item: DisplayItem?)]

  /// `boxes` go from back to front.
  init(_ boxes: [Box]) {
    self.boxes = boxes
    batches = Array(repeating: (true, nil), count: (boxes.count + Self.batchSize - 1) / Self.batchSize)
    for (index, box) in boxes.enumerated() { box.drawingIndex = index }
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
      for box in members {
        if let item = box.displayItem() { items.append(item) }
      }
      batches[index] = (false, Self.group(items, id: batches.count == 1 ? id : index))
    }
    return batches.count == 1 ? batches[0].item : Self.group(batches.compactMap(\.item), id: id)
  }

  private static func group(_ items: [DisplayItem], id: Int) -> DisplayItem? {
    items.isEmpty ? nil : DisplayItem(.group(items), id: id)
  }
}
