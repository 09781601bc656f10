/// Finds the palette entry nearest to a colour, exactly.
///
/// The colour cube is cut into cells. The first time a cell is asked about, it lists the few entries that can be
/// nearest to some colour inside it.
struct NearestColor {
  private static let cellSide: Int32 = 16

  let palette: [UInt32]
  /// Each cell's stretch of `candidates`.
  private var cells = [(start: Int32, end: Int32)](repeating: (0, 0), count: 4096)
  /// An entry's colour, with its index in place of the alpha.
  private var candidates: [UInt32] = []

  /// From 1 to 256 opaque colours.
  init(_ palette: [UInt32]) { self.palette = palette }

  @inline(__always) mutating func index(of color: UInt32) -> Int {
    let cell = Int(color &>> 4 & 0xF | color &>> 8 & 0xF0 | color &>> 12 & 0xF00)
    if cells[cell].end == 0 { listCandidates(for: cell, corner: channels(color & 0xF0_F0F0)) }
    var best = Int.max
    for place in Int(cells[cell].start)..<Int(cells[cell].end) {
      best = min(best, colorError(color, candidates[place]) &<< 8 | Int(candidates[place] &>> 24))
    }
    return best & 255
  }

  private mutating func listCandidates(for cell: Int, corner: SIMD4<Int32>) {
    let center = opaquePixel(corner &+ Self.cellSide / 2)
    let rival = palette[palette.indices.reduce(Int.max) { min($0, colorError(center, palette[$1]) &<< 8 | $1) } & 255]
    let start = Int32(candidates.count)
    for (index, entry) in palette.enumerated() {
      // An entry stands a chance only if it matches the rival at the corner of the cell that favours it most.
      let isAbove = channels(entry) .> channels(rival)
      let favorable = opaquePixel(corner.replacing(with: corner &+ (Self.cellSide - 1), where: isAbove))
      if colorError(favorable, entry) <= colorError(favorable, rival) {
        candidates.append(entry & 0xFF_FFFF | UInt32(truncatingIfNeeded: index) &<< 24)
      }
    }
    cells[cell] = (start, Int32(candidates.count))
  }
}
