/// The GIF's global colour table, which spares frames a table of their own. It fills as colours first appear.
struct SharedTable {
  /// Index 0 is clear.
  private(set) var colors: [UInt32] = [0]
  /// Whether the movie has had more colours than fit.
  private(set) var hasOverflowed = false
  private var indices: [UInt32: UInt8] = [:]

  /// Adds the colours for which there is room, and returns where each is.
  mutating func admit(_ palette: [UInt32]) -> [UInt8?] {
    palette.map { color in
      if let index = indices[color] { return index }
      guard colors.count < 256 else {
        hasOverflowed = true
        return nil
      }
      indices[color] = UInt8(colors.count)
      colors.append(color)
      return indices[color]
    }
  }

  /// The index here for each entry of `palette`, or nil if a used one is missing.
  /// An entry that never comes to rest makes do with a colour within `slack`, and becomes that colour.
  func serving(_ palette: inout [UInt32], indices: [UInt8?], used: [Bool], resting: [Bool], slack: Int) -> [UInt8]? {
    var (served, numbers) = (palette, indices.map { $0 ?? 0 })
    for entry in palette.indices where used[entry] && indices[entry] == nil {
      let errors = colors.dropFirst().map { colorError($0, palette[entry]) }
      guard !resting[entry], let least = errors.min(), least <= slack / 4, let place = errors.firstIndex(of: least)
      else { return nil }
      (served[entry], numbers[entry]) = (colors[place + 1], UInt8(place + 1))
    }
    palette = served
    return numbers
  }
}
