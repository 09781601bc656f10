import CZlib
import InbetweenGraphics
import Testing

extension Played {
  /// Plays an 8-bit APNG by the PNG specification. It shares no code with the library; zlib inflates.
  init(apng file: [UInt8]) throws {
    func number(_ bytes: [UInt8], _ start: Int, _ size: Int = 4) -> Int {
      bytes[start..<start + size].reduce(0) { $0 * 256 + Int($1) }
    }
    var (chunks, place) = ([(name: String, body: [UInt8])](), 8)
    while place < file.count {
      let covered = Array(file[place + 4..<place + 8 + number(file, place)])
      try #require(Int(crc32(0, covered, uInt(covered.count))) == number(file, place + 4 + covered.count))
      chunks.append((String(decoding: covered[..<4], as: UTF8.self), Array(covered[4...])))
      place += covered.count + 8
    }
    func body(_ name: String) -> [UInt8]? { chunks.first { $0.name == name }?.body }
    let (header, animation) = (try #require(body("IHDR")), try #require(body("acTL")))
    let sequence = chunks.filter { ["fcTL", "fdAT"].contains($0.name) }.map { number($0.body, 0) }
    try #require(sequence == Array(sequence.indices) && chunks.last?.name == "IEND")
    let (size, palette, clear) = (try #require([2: 3, 3: 1, 6: 4][header[9]]), body("PLTE") ?? [], body("tRNS") ?? [])
    func pixel(_ samples: [Int]) -> UInt32 {
      if size == 4 { return rgba(samples[0], samples[1], samples[2], samples[3]) }
      if size == 3 {
        return samples.flatMap { [0, UInt8($0)] } == clear ? 0 : rgba(samples[0], samples[1], samples[2])
      }
      let (index, color) = (samples[0], palette[(3 * samples[0])...].prefix(3).map(Int.init))
      return rgba(color[0], color[1], color[2], index < clear.count ? Int(clear[index]) : 255)
    }

    self.init(plays: number(animation, 4))
    var canvas = picture(number(header, 0), number(header, 4)) { _, _ in 0 }
    for (control, data) in zip(chunks, chunks.dropFirst()) where control.name == "fcTL" {
      let (width, height, left, top) = (
        number(control.body, 4), number(control.body, 8), number(control.body, 12), number(control.body, 16)
      )
      try #require(control.body[24] == 0 && (data.name == "IDAT") == frames.isEmpty)
      let stream = Array(data.body.dropFirst(frames.isEmpty ? 0 : 4))
      for (y, row) in try Self.rows(stream, length: width * size, count: height, pixelSize: size).enumerated() {
        for x in 0..<width {
          let color = pixel(Array(row[x * size..<(x + 1) * size]))
          // Blending is played only for pixels that are opaque or clear.
          if control.body[25] == 0 || color >> 24 == 255 { canvas[left + x, top + y] = color }
        }
      }
      frames.append((canvas, Double(number(control.body, 20, 2)) / Double(number(control.body, 22, 2))))
    }
    try #require(frames.count == number(animation, 0))
  }

  private static func rows(_ stream: [UInt8], length: Int, count: Int, pixelSize: Int) throws -> [[Int]] {
    var (bytes, size) = ([UInt8](repeating: 0, count: (length + 1) * count), uLongf((length + 1) * count))
    try #require(uncompress(&bytes, &size, stream, uLong(stream.count)) == Z_OK && size == bytes.count)
    var above = [Int](repeating: 0, count: length)
    return stride(from: 0, to: bytes.count, by: length + 1).map { start in
      var row: [Int] = []
      for place in 0..<length {
        let (a, b, c) =
          place < pixelSize ? (0, above[place], 0) : (row[place - pixelSize], above[place], above[place - pixelSize])
        let (toA, toB, toC) = (abs(b - c), abs(a - c), abs(a + b - 2 * c))
        let paeth = toA <= toB && toA <= toC ? a : toB <= toC ? b : c
        row.append((Int(bytes[start + 1 + place]) + [0, a, b, (a + b) / 2, paeth][Int(bytes[start])]) % 256)
      }
      above = row
      return row
    }
  }
}
