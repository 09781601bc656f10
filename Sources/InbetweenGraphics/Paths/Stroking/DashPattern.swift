/// Cuts tracks into dashes.
struct DashPattern {
  /// A path that would have more dashes than this is stroked solid.
  static let mostDashes = 20_000.0

  /// Ink and gap in turn; an even number of them.
  private let lengths: [Double]
  private let phase: Double

  /// Nil when the line is solid.
  init?(_ pen: Pen, along tracks: [Track]) {
    lengths = (pen.dashes.count.isMultiple(of: 2) ? pen.dashes : pen.dashes + pen.dashes).map { $0 > 0 ? $0 : 0 }
    let period = lengths.reduce(0, +)
    guard period > 0, period.isFinite else { return nil }
    let distance = tracks.lazy.flatMap(\.pieces).map(\.length).reduce(0, +)
    guard distance / period * Double(lengths.count / 2) <= Self.mostDashes else { return nil }
    let shift = pen.dashPhase.isFinite ? pen.dashPhase.truncatingRemainder(dividingBy: period) : 0
    phase = shift < 0 ? shift + period : shift
  }

  func dashes(of track: Track) -> [Track] {
    var (index, left) = (0, lengths[0] - phase)
    while left < 0 || (left == 0 && lengths[index] > 0) {
      index = (index + 1) % lengths.count
      left += lengths[index]
    }
    let startsInked = index.isMultiple(of: 2)
    var (dashes, open) = ([Track](), [Track.Piece]())
    for piece in track.pieces {
      let length = piece.length
      var done = 0.0
      while left < length - done {
        if index.isMultiple(of: 2) {
          if left > 0 || open.isEmpty { open.append(piece.part(from: done / length, to: (done + left) / length)) }
          dashes.append(Track(pieces: open, isClosed: false))
          open = []
        }
        done += left
        index = (index + 1) % lengths.count
        left = lengths[index]
      }
      if index.isMultiple(of: 2) { open.append(done > 0 ? piece.part(from: done / length, to: 1) : piece) }
      left = max(left - (length - done), 0)
    }
    if open.isEmpty { return dashes }
    guard track.isClosed, startsInked else { return dashes + [Track(pieces: open, isClosed: false)] }
    if dashes.isEmpty { return [track] }
    dashes[0].pieces = open + dashes[0].pieces
    return dashes
  }
}
