internal import CRasterKernels
import InbetweenGraphics

/// Finds the exact area of each pixel that an outline covers.
///
/// An edge adds signed area to the cells that it crosses, so that the running sum along a row is the coverage. Only
/// the tiles that an edge touched are summed; between them the coverage is uniform, so cost follows the outline.
/// What an edge adds to a row is an integer function of the edge and the row alone. A pixel therefore comes out the
/// same whichever part of the figure is asked for.
final class Scanner {
  typealias Edges = UnsafeBufferPointer<Outline.Edge>

  private static let tileSide = 16
  /// Up to this width it is quicker to sum every cell than to keep track of tiles.
  private static let widestSmallFigure = 112
  private static let smallFigureRows = 128

  private let kernels: Kernels
  /// Column after column. All zero between bands.
  private let cells: UnsafeMutablePointer<Int32>
  private let levels: UnsafeMutablePointer<UInt8>
  private let sums = UnsafeMutablePointer<Int32>.allocate(capacity: smallFigureRows)
  /// All false between bands.
  private let touched: UnsafeMutablePointer<Bool>

  /// No outline may be wider than `width`.
  init(width: Int, kernels: Kernels) {
    self.kernels = kernels
    let capacity = max(
      Self.stride(for: width) * Self.tileSide, (Self.stride(for: Self.widestSmallFigure) + 8) * Self.smallFigureRows)
    (cells, levels) = (.allocate(capacity: capacity), .allocate(capacity: capacity + Scratch.slack))
    cells.initialize(repeating: 0, count: capacity)
    let tiles = Self.stride(for: width) / Self.tileSide + 1
    touched = .allocate(capacity: tiles)
    touched.initialize(repeating: false, count: tiles)
  }

  deinit {
    cells.deallocate()
    levels.deallocate()
    sums.deallocate()
    touched.deallocate()
  }

  /// An edge on the right side of the box writes to the three cells beyond it.
  private static func stride(for width: Int) -> Int { (width + 3).roundedUp(to: 8) }

  /// Passes on blocks that tile `area`, which must lie within the edges' box. A mask is valid only during the call.
  @inline(__always) func scan(
    _ edges: Edges, in box: PixelRect, rule: FillRule, area: PixelRect, _ emit: (Coverage) -> Void
  ) {
    if box.width <= Self.widestSmallFigure {
      area.forEachBand(height: Self.smallFigureRows) { scanWhole(edges, in: box, rule: rule, band: $0, emit) }
    } else {
      area.forEachBand(height: Self.tileSide) { scanTiles(edges, in: box, rule: rule, band: $0, emit) }
    }
  }

  /// Sums every column from the first that an edge touches to the last. Nothing is covered beyond those.
  @inline(__always) private func scanWhole(
    _ edges: Edges, in box: PixelRect, rule: FillRule, band: PixelRect, _ emit: (Coverage) -> Void
  ) {
    let rows = band.height.roundedUp(to: 8)
    let columns = accumulateWhole(edges, in: box, band: band, rows: rows)
    let (left, stride) = (box.minX + columns.lowerBound, Self.stride(for: columns.count - 1))
    let block = PixelRect(x: left, y: band.minY, width: columns.count, height: band.height).intersection(band)
    if !columns.isEmpty {
      sums.initialize(repeating: 0, count: rows)
      kernels.sumCells(cells + columns.lowerBound * rows, levels, stride, stride, rows, sums, rule == .evenOdd)
    }
    guard !block.isEmpty else { return emit(.uniform(band, level: 0)) }
    let mask = Mask(base: levels, stride: stride, rect: PixelRect(x: left, y: band.minY, width: stride, height: rows))
    emit(.mask(mask.cropped(to: block)))
    if band.minX < block.minX { emit(.uniform(PixelRect(columns: band.minX..<block.minX, rows: band.rows), level: 0)) }
    if block.maxX < band.maxX { emit(.uniform(PixelRect(columns: block.maxX..<band.maxX, rows: band.rows), level: 0)) }
  }

  private func scanTiles(_ edges: Edges, in box: PixelRect, rule: FillRule, band: PixelRect, _ emit: (Coverage) -> Void)
  {
    let (stride, rows, isEvenOdd) = (Self.stride(for: box.width), band.height.roundedUp(to: 8), rule == .evenOdd)
    sums.initialize(repeating: 0, count: rows)
    accumulateTiles(edges, in: box, band: band, rows: rows)
    let mask = Mask(
      base: levels, stride: stride, rect: PixelRect(x: box.minX, y: band.minY, width: stride, height: band.height))
    var left = 0
    while left < stride {
      let isTouched = touched[left / Self.tileSide]
      var right = left
      while right < stride, touched[right / Self.tileSide] == isTouched {
        touched[right / Self.tileSide] = false
        right = min(right + Self.tileSide, stride)
      }
      let (minX, maxX) = (max(box.minX + left, band.minX), min(box.minX + right, band.maxX))
      let block = PixelRect(minX: minX, minY: band.minY, maxX: maxX, maxY: band.maxY)
      if isTouched { kernels.sumCells(cells + left * rows, levels + left, stride, right - left, rows, sums, isEvenOdd) }
      if minX < maxX {
        if isTouched { emit(.mask(mask.cropped(to: block))) } else { emitUniform(block, isEvenOdd: isEvenOdd, emit) }
      }
      left = right
    }
  }

  private func emitUniform(_ block: PixelRect, isEvenOdd: Bool, _ emit: (Coverage) -> Void) {
    var first = 0
    for row in 1...block.height where row == block.height || sums[row] != sums[first] {
      let rect = PixelRect(minX: block.minX, minY: block.minY + first, maxX: block.maxX, maxY: block.minY + row)
      emit(.uniform(rect, level: Kernels.level(ofSum: sums[first], isEvenOdd: isEvenOdd)))
      first = row
    }
  }

  /// Returns the columns of the box that the edges cross.
  private func accumulateWhole(_ edges: Edges, in box: PixelRect, band: PixelRect, rows: Int) -> Range<Int> {
    var (least, most) = (Int.max, -1)
    forEachLine(of: edges, in: box, band: band) { line, from, to in
      let (start, end) = (line.x(at: from), line.x(at: to))
      (least, most) = (min(least, min(start, end)), max(most, max(start, end)))
      line.add(from: from, to: to, toCells: cells, rows: rows)
    }
    return most < 0 ? 0..<0 : least >> Line.bits..<most >> Line.bits + 1
  }

  private func accumulateTiles(_ edges: Edges, in box: PixelRect, band: PixelRect, rows: Int) {
    let (left, right) = (band.minX - box.minX, band.maxX - box.minX)
    forEachLine(of: edges, in: box, band: band) { line, from, to in
      let (start, end) = (line.x(at: from) >> Line.bits, line.x(at: to) >> Line.bits)
      let (first, last) = (min(start, end), max(start, end))
      if first >= right { return }
      if last < left { return line.add(from: from, to: to, toSums: sums) }
      for tile in first / Self.tileSide...(last + 2) / Self.tileSide { touched[tile] = true }
      line.add(from: from, to: to, toCells: cells, rows: rows)
    }
  }

  /// The edges that cross the band, each with the heights between which it does.
  @inline(__always) private func forEachLine(
    of edges: Edges, in box: PixelRect, band: PixelRect, _ body: (Line, _ from: Int, _ to: Int) -> Void
  ) {
    let (top, bottom) = ((band.minY - box.minY) << Line.bits, (band.maxY - box.minY) << Line.bits)
    for edge in edges where edge.top < bottom && edge.bottom > top {
      body(Line(edge, origin: top), max(Int(edge.top), top) &- top, min(Int(edge.bottom), bottom) &- top)
    }
  }
}
