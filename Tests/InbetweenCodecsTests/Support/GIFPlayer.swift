import InbetweenGraphics
import Testing

extension Played {
  /// Plays a GIF by the GIF89a specification, clearing disposed areas as browsers do.
  init(gif file: [UInt8]) throws {
    try #require(file.starts(with: "GIF89a".utf8))
    var input = GIFInput(rest: file.dropFirst(6))
    var canvas = picture(input.word(), input.word()) { _, _ in 0 }
    let (flags, _, _) = (input.byte(), input.byte(), input.byte())
    let globalTable = input.table(flags: flags) ?? []
    var control: [Int] = []
    self.init()
    while case let kind = input.byte(), kind != 0x3B {
      if kind == 0x21 {
        let (label, data) = (input.byte(), input.blocks().map(Int.init))
        if label == 0xF9 { control = data }
        if label == 0xFF, case let repeats = data[12] + 256 * data[13] { plays = repeats == 0 ? 0 : repeats + 1 }
        continue
      }
      let (left, top, width, height) = (input.word(), input.word(), input.word(), input.word())
      let table = input.table(flags: input.byte()) ?? globalTable
      let indices = try input.indices()
      try #require(kind == 0x2C && indices.count == width * height)
      try #require(left + width <= canvas.width && top + height <= canvas.height)
      for (place, index) in indices.enumerated() where control[0] & 1 == 0 || index != control[3] {
        canvas[left + place % width, top + place / width] = table[index]
      }
      frames.append((canvas, Double(control[1] + 256 * control[2]) / 100))
      for place in indices.indices where control[0] >> 2 & 7 == 2 {
        canvas[left + place % width, top + place / width] = 0
      }
    }
    try #require(input.rest.isEmpty)
  }
}

struct GIFInput {
  var rest: ArraySlice<UInt8>

  mutating func byte() -> Int { Int(rest.popFirst() ?? 0x3B) }
  mutating func word() -> Int { byte() + 256 * byte() }

  mutating func table(flags: Int) -> [UInt32]? {
    flags & 0x80 == 0 ? nil : (0..<2 << (flags & 7)).map { _ in rgba(byte(), byte(), byte()) }
  }

  mutating func blocks() -> [UInt8] {
    var data: [UInt8] = []
    while let count = rest.popFirst(), count > 0 {
      data += rest.prefix(Int(count))
      rest = rest.dropFirst(Int(count))
    }
    return data
  }

  /// Appendix F.
  mutating func indices() throws -> [Int] {
    let (rootBits, data) = (byte(), blocks())
    try #require(rootBits >= 2)
    let clear = 1 << rootBits
    var (strings, output, previous) = ([[Int]](), [Int](), [Int]())
    var (width, position) = (rootBits + 1, 0)
    while position + width <= 8 * data.count {
      let code =
        data[(position / 8)...].prefix(3).reversed().reduce(0) { $0 << 8 | Int($1) } >> (position % 8)
        & (1 << width - 1)
      position += width
      if code == clear + 1 { return output }
      if code == clear {
        (strings, previous, width) = ((0..<clear + 2).map { [$0] }, [], rootBits + 1)
        continue
      }
      guard code < strings.count + (previous.isEmpty ? 0 : 1) else { break }
      let string = code < strings.count ? strings[code] : previous + previous.prefix(1)
      if !previous.isEmpty { strings.append(previous + string.prefix(1)) }
      if strings.count == 1 << width, width < 12 { width += 1 }
      output += string
      previous = string
    }
    Issue.record("the image data has a wrong code, or no end code")
    return output
  }
}
