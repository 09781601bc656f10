import InbetweenGraphics

/// Keeps the last frame, and compares the next with it inside the damage alone.
struct ChangeTracker {
  private var last: [UInt32] = []

  /// The first frame changes everything.
  mutating func advance(to picture: Picture, damage: [PixelRect], change: inout Change) {
    change.removeAll()
    guard !last.isEmpty else {
      // A copy, so that the renderer keeps its own pixels to itself.
      last = picture.pixels.withUnsafeBufferPointer { Array($0) }
      change = Change(all: picture.bounds)
      return
    }
    let rects = damage.map { $0.intersection(picture.bounds) }.filter { !$0.isEmpty }.sorted { $0.minX < $1.minX }
    let edges = Set(rects.flatMap { [$0.minY, $0.maxY] }).sorted()
    picture.pixels.withUnsafeBufferPointer { new in
      last.withUnsafeMutableBufferPointer { old in
        guard let new = new.baseAddress, let old = old.baseAddress else { return }
        for (top, bottom) in zip(edges, edges.dropFirst()) {
          let columns = Self.columns(of: rects, atRow: top)
          for y in top..<bottom {
            let (newRow, oldRow) = (new + y * picture.width, old + y * picture.width)
            for range in columns { Self.compare(newRow, oldRow, y: y, in: range, change: &change) }
          }
        }
      }
    }
  }

  /// The damaged parts of a row, joined where they touch. `rects` is sorted by left edge.
  private static func columns(of rects: [PixelRect], atRow y: Int) -> [Range<Int>] {
    var columns: [Range<Int>] = []
    for rect in rects where rect.minY <= y && y < rect.maxY {
      if let last = columns.last, rect.minX <= last.upperBound {
        columns[columns.count - 1] = last.lowerBound..<max(last.upperBound, rect.maxX)
      } else {
        columns.append(rect.minX..<rect.maxX)
      }
    }
    return columns
  }

  private static func compare(
    _ new: UnsafePointer<UInt32>, _ old: UnsafeMutablePointer<UInt32>, y: Int, in range: Range<Int>,
    change: inout Change
  ) {
    var x = new.firstDifference(from: old, in: range.lowerBound, range.upperBound)
    while x < range.upperBound {
      let end = new.firstAgreement(with: old, in: x, range.upperBound)
      (old + x).update(from: new + x, count: end - x)
      change.add(y: y, minX: x, maxX: end)
      x = new.firstDifference(from: old, in: end, range.upperBound)
    }
  }
}
