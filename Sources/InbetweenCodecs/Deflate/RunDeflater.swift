/// Equal pixels side by side in the stream, or the filter byte that starts a row.
struct Run {
  /// Sets a filter byte apart from every pixel.
  static let filterMark: UInt64 = 1 << 32

  var value: UInt64
  /// The stream offset after its last byte. It starts where the run before it ends.
  var end: Int32
  /// How many runs back the same value last occurred, and the same value with the same successor. Zero is never.
  var backToValue: UInt16 = 0
  var backToPair: UInt16 = 0
}

/// Makes the zlib stream of a PNG image from rows of pixels.
///
/// Drawn pictures are mostly runs of one colour, so this never spells out the bytes: it matches, prices and
/// checksums whole runs, and its time follows the edges in the picture and not the area.
struct RunDeflater {
  private static let runsPerBlock = 1 << 15
  private static let hashBits = 14

  private let pixelSize: Int
  private let width: Int
  private var parser: RunParser
  /// The first only marks where the second starts.
  private var runs = [Run(value: .max, end: 0)]
  private var firstUnwritten = 1
  private var droppedCount = 0
  /// For each hash of a value, and of a pair of values, the number of the last run that had it.
  private var lastWithValue = [Int32](repeating: 0, count: 1 << hashBits)
  private var lastWithPair = [Int32](repeating: 0, count: 1 << hashBits)
  private var checksum: (low: UInt64, high: UInt64) = (1, 0)
  private var bits = BitWriter()

  /// Only the lowest `pixelSize` bytes of a pixel are stored.
  init(width: Int, pixelSize: Int, search: RunParser.Search) {
    (self.width, self.pixelSize) = (width, pixelSize)
    parser = RunParser(pixelSize: pixelSize, rowSize: 1 + width * pixelSize, search: search)
    bits.write(0x5E78, count: 16)
  }

  mutating func addRow(_ pixels: UnsafePointer<UInt32>, filter: RowFilter) {
    startRow(filter)
    var (x, end) = (0, Int(runs[runs.count - 1].end))
    while x < width {
      let next = pixels.endOfRun(of: pixels[x], in: x &+ 1, width)
      end &+= (next &- x) &* pixelSize
      runs.append(Run(value: UInt64(pixels[x]), end: Int32(truncatingIfNeeded: end)))
      x = next
    }
  }

  /// Adds a row that equals the one above.
  mutating func repeatRow() {
    startRow(.up)
    runs.append(Run(value: 0, end: runs[runs.count - 1].end + Int32(width * pixelSize)))
  }

  mutating func finish() -> [UInt8] {
    writeBlock(isLast: true)
    var stream = bits.bytes
    stream.append(number: Int(checksum.high << 16 | checksum.low))
    return stream
  }

  private mutating func startRow(_ filter: RowFilter) {
    if runs.count - firstUnwritten >= Self.runsPerBlock { writeBlock(isLast: false) }
    runs.append(Run(value: Run.filterMark | UInt64(filter.rawValue), end: runs[runs.count - 1].end + 1))
  }

  private mutating func writeBlock(isLast: Bool) {
    linkNewRuns()
    sumNewRuns()
    parser.block(for: runs, from: firstUnwritten).write(to: &bits, isLast: isLast)
    let horizon = Int(runs[runs.count - 1].end) - DeflateToken.window
    let unreachable = runs.lastIndex { $0.end < horizon } ?? 0
    runs.removeFirst(unreachable)
    droppedCount += unreachable
    firstUnwritten = runs.count
  }

  private mutating func linkNewRuns() {
    func hash(_ key: UInt64) -> Int { Int(truncatingIfNeeded: (key &* 0x9E37_79B9_7F4A_7C15) &>> (64 - Self.hashBits)) }
    for index in firstUnwritten..<runs.count {
      let (value, successor) = (runs[index].value, runs[min(index &+ 1, runs.count &- 1)].value)
      let number = Int32(truncatingIfNeeded: index &+ droppedCount)
      func exchange(_ last: inout Int32) -> UInt16 {
        defer { last = number }
        return number &- last < min(index, DeflateToken.window) ? UInt16(truncatingIfNeeded: number &- last) : 0
      }
      runs[index].backToValue = exchange(&lastWithValue[hash(value)])
      runs[index].backToPair = exchange(&lastWithPair[hash(value ^ successor &<< 29)])
    }
  }

  /// Adler-32, with each run's contribution in closed form.
  private mutating func sumNewRuns() {
    var (low, high) = checksum
    for index in firstUnwritten..<runs.count {
      let (value, length) = (runs[index].value, UInt32(truncatingIfNeeded: runs[index].end &- runs[index - 1].end))
      let size = value >= Run.filterMark ? 1 : pixelSize
      var (sum, sumOfSums): (UInt64, UInt64) = (0, 0)
      for byte in 0..<size {
        sum &+= value &>> (8 &* byte) & 255
        sumOfSums &+= sum
      }
      let count = UInt64(length == size ? 1 : length / UInt32(truncatingIfNeeded: size))
      high &+= UInt64(length) &* low &+ count &* sumOfSums &+ sum &* (UInt64(length) &* (count &- 1) / 2)
      low &+= count &* sum
      if value >= Run.filterMark { (low, high) = (low % 65_521, high % 65_521) }
    }
    checksum = (low % 65_521, high % 65_521)
  }
}
