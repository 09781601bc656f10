import InbetweenGraphics

/// Exactly the pixels in which a frame differs from the one before, however loosely its damage was drawn.
struct Change {
  /// Neighbouring pixels of one row.
  struct Span {
    var y: Int32
    var minX: Int32
    var maxX: Int32
  }

  /// Row by row, left to right. No two touch.
  private(set) var spans: [Span] = []
  private(set) var bounds = PixelRect.empty
  private(set) var pixelCount = 0
  /// For each row of `bounds`, the index of its first span.
  private var rowStarts: [Int] = []

  /// Every pixel of `region`.
  init(all region: PixelRect = .empty) {
    for y in region.minY..<region.maxY { add(y: y, minX: region.minX, maxX: region.maxX) }
  }

  var isEmpty: Bool { spans.isEmpty }

  mutating func removeAll() {
    spans.removeAll(keepingCapacity: true)
    rowStarts.removeAll(keepingCapacity: true)
    (bounds, pixelCount) = (.empty, 0)
  }

  @inline(__always) mutating func add(y: Int, minX: Int, maxX: Int) {
    if isEmpty { bounds = PixelRect(minX: minX, minY: y, maxX: maxX, maxY: y) }
    (bounds.minX, bounds.maxX, bounds.maxY) = (min(bounds.minX, minX), max(bounds.maxX, maxX), y + 1)
    while rowStarts.count <= y - bounds.minY { rowStarts.append(spans.count) }
    spans.append(Span(y: Int32(y), minX: Int32(minX), maxX: Int32(maxX)))
    pixelCount += maxX - minX
  }

  /// The row must lie within `bounds`.
  func spans(inRow y: Int) -> ArraySlice<Span> {
    let row = y - bounds.minY
    return spans[rowStarts[row]..<(row + 1 < rowStarts.count ? rowStarts[row + 1] : spans.count)]
  }

  /// Calls `body` with the colour, row and columns of each run of equal changed pixels.
  @inline(__always) func forEachRun(in picture: Picture, _ body: (UInt32, Int, Range<Int>) -> Void) {
    picture.withRows { rowAt in
      for span in spans {
        let row = rowAt(Int(span.y))
        var x = Int(span.minX)
        while x < span.maxX {
          let end = row.endOfRun(of: row[x], in: x &+ 1, Int(span.maxX))
          body(row[x], Int(span.y), x..<end)
          x = end
        }
      }
    }
  }

  /// The bits that every changed pixel has, and whether any of them is `color`.
  func survey(_ picture: Picture, for color: UInt32) -> (sharedBits: UInt32, hasColor: Bool) {
    picture.withRows { rowAt in
      var (shared, matches) = (UInt32.max, UInt32(0))
      for span in spans {
        let row = rowAt(Int(span.y))
        for x in Int(span.minX)..<Int(span.maxX) {
          shared &= row[x]
          matches |= row[x] == color ? 1 : 0
        }
      }
      return (shared, matches != 0)
    }
  }
}
