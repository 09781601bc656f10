internal import CRasterKernels
import InbetweenGraphics

/// Finds the exact area of each pixel that an outline covers.
///
/// An edge adds signed area to the cells that it crosses, so that the running sum along a row is the coverage. Only
/// the tiles that an edge touched are summed; between them the coverage is uniform, so cost follows the outline.
/// What an edge adds to a row is an integer function of the edge and the row alone. A pixel therefore comes out the
/// same whichever part of the figure is asked for.
final class Scanner {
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
      Self.stride(for: width) * Self.tileSide, Self.stride(for: Self.widestSmallFigure) * Self.smallFigureRows)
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

  /// Passes on blocks that tile `area`, which must lie within the outline's box. A mask is valid only during the call.
  func scan(_ outline: Outline, rule: FillRule, area: PixelRect, _ emit: (Coverage) -> Void) {
    let (box, stride, isEvenOdd) = (outline.box, Self.stride(for: outline.box.width), rule == .evenOdd)
    let isSmall = box.width <= Self.widestSmallFigure
    area.forEachBand(height: isSmall ? Self.smallFigureRows : Self.tileSide) { band in
      let rows = band.height.roundedUp(to: 8)
      sums.initialize(repeating: 0, count: rows)
      accumulate(outline, in: band, rows: rows, marksTiles: !isSmall)
      let mask = Mask(
        base: levels, stride: stride, rect: PixelRect(x: box.minX, y: band.minY, width: stride, height: band.height))
      var left = 0
      while left < stride {
        let isTouched = isSmall || touched[left / Self.tileSide]
        var right = isSmall ? stride : left
        while right < stride, touched[right / Self.tileSide] == isTouched {
          touched[right / Self.tileSide] = false
          right = min(right + Self.tileSide, stride)
        }
        let (minX, maxX) = (max(box.minX + left, band.minX), min(box.minX + right, band.maxX))
        let block = PixelRect(minX: minX, minY: band.minY, maxX: maxX, maxY: band.maxY)
        if isTouched {
          kernels.sumCells(cells + left * rows, levels + left, stride, right - left, rows, sums, isEvenOdd)
        }
        if minX < maxX {
          if isTouched { emit(.mask(mask.cropped(to: block))) } else { emitUniform(block, isEvenOdd: isEvenOdd, emit) }
        }
        left = right
      }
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

  private func accumulate(_ outline: Outline, in band: PixelRect, rows: Int, marksTiles: Bool) {
    let (top, bottom) = ((band.minY - outline.box.minY) << bits, (band.maxY - outline.box.minY) << bits)
    let (left, right) = (band.minX - outline.box.minX, band.maxX - outline.box.minX)
    for edge in outline.edges where edge.top < bottom && edge.bottom > top {
      let line = Line(edge, origin: top)
      let (from, to) = (max(Int(edge.top), top) &- top, min(Int(edge.bottom), bottom) &- top)
      if marksTiles {
        let (start, end) = (line.x(at: from) >> bits, line.x(at: to) >> bits)
        let (first, last) = (min(start, end), max(start, end))
        if first >= right { continue }
        if last < left {
          line.add(from: from, to: to, toSums: sums)
          continue
        }
        for tile in first / Self.tileSide...(last + 2) / Self.tileSide { touched[tile] = true }
      }
      line.add(from: from, to: to, toCells: cells, rows: rows)
    }
  }
}

private var bits: Int { Outline.Edge.fractionBits }
private var one: Int { 1 << bits }

/// An edge, with heights measured from the top of a band. Coordinates stay below 2²⁸, so nothing here overflows.
private struct Line {
  private static var slopeBits: Int { 30 }
  /// A cell holds 65536 for a whole pixel, which is 16 for each unit of height.
  private static var cellsPerUnit: Int { 16 }

  private let topX: Int
  private let top: Int
  private let winding: Int
  private let run: Int
  private let rise: Int
  private let slope: Int

  @inline(__always) init(_ edge: Outline.Edge, origin: Int) {
    (topX, top, winding) = (Int(edge.topX), Int(edge.top) &- origin, Int(edge.winding))
    (run, rise) = (Int(edge.bottomX &- edge.topX), Int(edge.bottom &- edge.top))
    slope = (run &<< Self.slopeBits) / rise
  }

  @inline(__always) func x(at y: Int) -> Int { topX &+ ((y &- top) &* slope) &>> Self.slopeBits }

  /// For an edge to the left of every pixel that is wanted.
  @inline(__always) func add(from: Int, to: Int, toSums sums: UnsafeMutablePointer<Int32>) {
    for row in from >> bits...(to - 1) >> bits {
      let height = min(to, (row &+ 1) &<< bits) &- max(from, row &<< bits)
      sums[row] &+= Int32(truncatingIfNeeded: height &* winding &* Self.cellsPerUnit)
    }
  }

  @inline(__always) func add(from: Int, to: Int, toCells cells: UnsafeMutablePointer<Int32>, rows: Int) {
    let steepness = (rise &<< Self.slopeBits) / max(abs(run), 1)
    /// What a piece of this signed height adds to its own cell, given the sum of its two ends' places in the pixel.
    @inline(__always) func area(_ height: Int, ends: Int) -> Int { (height &* (2 &* one &- ends)) &>> (bits - 3) }
    @inline(__always) func add(_ amount: Int, to cell: UnsafeMutablePointer<Int32>) {
      cell.pointee &+= Int32(truncatingIfNeeded: amount)
    }
    @inline(__always) func forEachRow(
      _ body: (UnsafeMutablePointer<Int32>, _ left: Int, _ right: Int, _ height: Int) -> Void
    ) {
      var (row, y, x) = (cells + from &>> bits, from, self.x(at: from))
      while y < to {
        let nextY = min((y | (one &- 1)) &+ 1, to)
        let nextX = self.x(at: nextY)
        let left = min(x, nextX)
        body(row + (left &>> bits) &* rows, left & (one &- 1), max(x, nextX) &- (left & -one), nextY &- y)
        (row, y, x) = (row + 1, nextY, nextX)
      }
    }
    if abs(run) <= rise {
      // A steep edge crosses at most two pixels in a row. Always doing both avoids a branch that cannot be predicted.
      // The part in the second pixel leaves a triangle behind it. The cap keeps a rounded width from inflating that.
      let signedSteepness = min(steepness, one &<< Self.slopeBits) &* winding
      forEachRow { cell, left, right, total in
        let (height, beyond) = (total &* winding, right & (one &- 1) & (0 &- right &>> bits))
        let triangle = (beyond &* beyond &* signedSteepness) &>> (Self.slopeBits + bits - 3)
        let own = area(height, ends: left &+ right) &+ triangle
        add(own, to: cell)
        add(height &* Self.cellsPerUnit &- own &- triangle, to: cell + rows)
        add(triangle, to: cell + 2 &* rows)
      }
    } else {
      forEachRow { firstCell, left, right, total in
        var (cell, entry, boundary, done, spill) = (firstCell, left, one, 0, 0)
        while boundary < right {
          let reached = min(((boundary &- left) &* steepness) &>> Self.slopeBits, total)
          let piece = (reached &- done) &* winding
          let own = area(piece, ends: entry &+ one)
          add(own &+ spill, to: cell)
          (cell, entry, boundary, done, spill) = (
            cell + rows, 0, boundary &+ one, reached, piece &* Self.cellsPerUnit &- own
          )
        }
        let piece = (total &- done) &* winding
        let own = area(piece, ends: entry &+ right &- boundary &+ one)
        add(own &+ spill, to: cell)
        add(piece &* Self.cellsPerUnit &- own, to: cell + rows)
      }
    }
  }
}
