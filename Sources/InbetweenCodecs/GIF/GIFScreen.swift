import InbetweenGraphics

/// One frame of a GIF, not yet compressed.
struct GIFImage {
  var region: PixelRect
  /// They fill the region.
  var runs: [IndexRun]
  /// Nil for the shared table. Unless the table is full of colours, index 0 leaves the screen as it is.
  var table: [UInt32]?
  /// Whether the region is made clear before the next frame.
  var clearsAfterwards: Bool
}

/// Follows what a player has on screen, and turns each sketch into the least that must be painted over it.
///
/// It works one frame behind, for two reasons. A pixel can only become clear if the frame before wipes it.
/// And a pixel that is about to change again need not be perfect, while one that comes to rest must be.
struct GIFScreen {
  /// A frame with no more colours than this is cheap as it is, and is never approximated.
  private static let fewColors = 16

  private let settings: GIFSettings
  private let width: Int
  private var shown: [UInt32]
  private(set) var sharedTable = SharedTable()
  private var waiting: Sketch?
  private var isFirst = true

  init(width: Int, height: Int, settings: GIFSettings) {
    (self.settings, self.width, shown) = (settings, width, Array(repeating: 0, count: width * height))
  }

  /// Takes the next frame, or nil after the last, and gives the one before it. That is nil if it paints nothing.
  mutating func advance(to next: (sketch: Sketch, change: Change)?) -> GIFImage? {
    guard let sketch = waiting.take() else {
      waiting = next?.sketch
      return nil
    }
    let image = paint(sketch, before: next)
    waiting = next?.sketch
    if let image, let next, image.clearsAfterwards {
      let still = wipe(image.region, sparing: next.sketch.runs)
      if !still.isEmpty { waiting = next.sketch.including(still, settings: settings) }
    }
    return image
  }

  private mutating func paint(_ sketch: Sketch, before next: (sketch: Sketch, change: Change)?) -> GIFImage? {
    let wasExact = !sharedTable.hasOverflowed
    let indices = sharedTable.admit(sketch.palette)
    let isLoose = !(wasExact && sketch.isExact) && sketch.palette.count > Self.fewColors
    let slack = isLoose ? settings.tolerance * settings.tolerance : 0
    let (strokes, resting) = strokes(of: sketch, restless: next?.change.spans ?? [], slack: slack)

    var (used, palette) = ([Bool](repeating: false, count: sketch.palette.count), sketch.palette)
    for stroke in strokes { used[Int(stroke.entry)] = true }
    var table: [UInt32]?
    var numbers = sharedTable.serving(&palette, indices: indices, used: used, resting: resting, slack: slack) ?? []
    if numbers.isEmpty, !strokes.isEmpty {
      var colors: [UInt32] = palette.count == 256 ? [] : [0]
      numbers = zip(palette, used).map { color, isUsed in
        if isUsed { colors.append(color) }
        return UInt8(max(colors.count - 1, 0))
      }
      table = colors
    }
    var region = isFirst ? PixelRect(width: width, height: shown.count / width) : strokes.bounds
    isFirst = false
    shown.withUnsafeMutableBufferPointer { shown in
      for stroke in strokes {
        let color = palette[Int(stroke.entry)]
        for x in stroke.columns { shown[stroke.y &* width &+ x] = color }
      }
    }
    let doomed = next.map { visibleBounds(under: $0.sketch) } ?? .empty
    region = region.union(doomed)
    guard !region.isEmpty else { return nil }
    let runs = Self.indexRuns(strokes, numbers: numbers, in: region)
    return GIFImage(region: region, runs: runs, table: table, clearsAfterwards: !doomed.isEmpty)
  }

  /// The parts of the sketch that are worth painting, and which entries are painted on pixels that then rest.
  private func strokes(of sketch: Sketch, restless: [Change.Span], slack: Int) -> ([ColorRun], resting: [Bool]) {
    var (strokes, resting) = ([ColorRun](), [Bool](repeating: false, count: sketch.palette.count))
    guard sketch.palette.count < 256 else { return (sketch.runs, resting.map { _ in true }) }
    strokes.reserveCapacity(sketch.runs.count)
    var spans = SpanCursor(spans: restless)
    shown.withUnsafeBufferPointer { shown in
      for run in sketch.runs where run.color != 0 {
        let row = shown.baseAddress.unsafelyUnwrapped + run.y &* width
        let entry = sketch.palette[Int(run.entry)]
        // The choice between two entries is the point of dithering, so there the nearer does not win.
        let entryError = settings.dithers ? 0 : colorError(entry, run.color)
        var x = run.columns.lowerBound
        while x < run.columns.upperBound {
          let (isRestless, limit) = spans.cover(x: x, y: run.y)
          let end = row.endOfRun(of: row[x], in: x &+ 1, min(limit, run.columns.upperBound))
          let allowed = entryError &+ (isRestless ? slack : 0)
          if row[x] != entry, row[x] == 0 || colorError(row[x], run.color) > allowed {
            strokes.append(ColorRun(color: entry, entry: run.entry, y: run.y, columns: x..<end))
            if !isRestless { resting[Int(run.entry)] = true }
          }
          x = end
        }
      }
    }
    return (strokes, resting)
  }

  /// Holds the pixels on screen that `sketch` makes clear.
  private func visibleBounds(under sketch: Sketch) -> PixelRect {
    guard !sketch.clearBounds.isEmpty else { return .empty }
    return sketch.runs.reduce(.empty) { bounds, run in
      let isVisible = run.color == 0 && run.columns.contains { shown[run.y * width + $0] != 0 }
      return isVisible ? bounds.union(run.bounds) : bounds
    }
  }

  /// Clears `region`, and returns what was in it apart from the pixels under `changed`.
  private mutating func wipe(_ region: PixelRect, sparing changed: [ColorRun]) -> [ColorRun] {
    var still: [ColorRun] = []
    shown.withUnsafeMutableBufferPointer { [width] shown in
      for run in changed where (region.minY..<region.maxY).contains(run.y) {
        for x in run.columns.clamped(to: region.minX..<region.maxX) { shown[run.y * width + x] = 0 }
      }
      for y in region.minY..<region.maxY {
        let row = shown.baseAddress.unsafelyUnwrapped + y * width
        var x = region.minX
        while x < region.maxX {
          let end = UnsafePointer(row).endOfRun(of: row[x], in: x + 1, region.maxX)
          if row[x] != 0 { still.append(ColorRun(color: row[x], y: y, columns: x..<end)) }
          x = end
        }
        (row + region.minX).update(repeating: 0, count: region.width)
      }
    }
    return still
  }

  private static func indexRuns(_ strokes: [ColorRun], numbers: [UInt8], in region: PixelRect) -> [IndexRun] {
    var (runs, filled) = ([IndexRun](), 0)
    runs.reserveCapacity(2 * strokes.count + 1)
    func fill(upTo end: Int, with index: UInt8) {
      guard end > filled else { return }
      if runs.last?.index != index { runs.append(IndexRun(index: index, length: 0)) }
      runs[runs.count - 1].length &+= Int32(truncatingIfNeeded: end &- filled)
      filled = end
    }
    for stroke in strokes {
      let rowStart = (stroke.y &- region.minY) &* region.width &- region.minX
      fill(upTo: rowStart &+ stroke.columns.lowerBound, with: 0)
      fill(upTo: rowStart &+ stroke.columns.upperBound, with: numbers[Int(stroke.entry)])
    }
    fill(upTo: region.area, with: 0)
    return runs
  }
}

/// Walks along spans, for questions that come in the spans' own order.
private struct SpanCursor {
  let spans: [Change.Span]
  var place = 0

  /// Whether a span holds the pixel, and the column up to which that stays so.
  @inline(__always) mutating func cover(x: Int, y: Int) -> (isCovered: Bool, limit: Int) {
    while place < spans.count, Int(spans[place].y) &<< 16 | Int(spans[place].maxX) <= y &<< 16 | x { place &+= 1 }
    guard place < spans.count, case let span = spans[place], span.y == y else { return (false, .max) }
    return span.minX <= x ? (true, Int(span.maxX)) : (false, Int(span.minX))
  }
}
