/// A literal byte, or a copy of earlier bytes.
struct DeflateToken {
  static let shortestCopy = 3
  static let longestCopy = 258
  static let window = 32_768

  /// Zero for a literal.
  var length: UInt16
  /// The byte, or how far back the copy starts.
  var value: UInt16
}

/// A number as Deflate spells it: a symbol for its range, then its place in that range as plain bits.
struct RangeSymbol {
  var symbol: Int
  var extra: Int
  var extraCount: Int

  @inline(__always) init(length: Int) {
    self.init(length &- 3, precision: 2)
    symbol &+= 257
    if length == DeflateToken.longestCopy { (symbol, extra, extraCount) = (285, 0, 0) }
  }

  @inline(__always) init(distance: Int) { self.init(distance &- 1, precision: 1) }

  /// Each doubling of `number` is split into `1 << precision` ranges.
  @inline(__always) private init(_ number: Int, precision: Int) {
    extraCount = max(Int.bitWidth &- 1 &- precision &- number.leadingZeroBitCount, 0)
    symbol = extraCount &<< precision &+ number &>> extraCount
    extra = number & (1 &<< extraCount &- 1)
  }
}

/// Tokens and the codes that suit them (RFC 1951, section 3.2.7).
struct DeflateBlock {
  private static let endSymbol = 256

  let tokens: [DeflateToken]
  /// For literals and the lengths of copies.
  let symbols: HuffmanCode
  let distances: HuffmanCode

  init(_ tokens: [DeflateToken]) {
    var (symbolCounts, distanceCounts) = ([Int](repeating: 0, count: 286), [Int](repeating: 0, count: 30))
    symbolCounts[Self.endSymbol] = 1
    for token in tokens {
      if token.length == 0 {
        symbolCounts[Int(token.value)] &+= 1
      } else {
        symbolCounts[RangeSymbol(length: Int(token.length)).symbol] &+= 1
        distanceCounts[RangeSymbol(distance: Int(token.value)).symbol] &+= 1
      }
    }
    self.tokens = tokens
    symbols = HuffmanCode(counts: symbolCounts, longest: 15)
    distances = HuffmanCode(counts: distanceCounts, longest: 15)
  }

  func write(to bits: inout BitWriter, isLast: Bool) {
    bits.write(isLast ? 0b101 : 0b100, count: 3)
    writeCodes(to: &bits)
    for token in tokens {
      if token.length == 0 {
        bits.write(Int(token.value), in: symbols)
      } else {
        let (length, distance) = (RangeSymbol(length: Int(token.length)), RangeSymbol(distance: Int(token.value)))
        bits.write(length.symbol, in: symbols, extra: length.extra, count: length.extraCount)
        bits.write(distance.symbol, in: distances, extra: distance.extra, count: distance.extraCount)
      }
    }
    bits.write(Self.endSymbol, in: symbols)
  }

  /// The codes' lengths, with repeats shortened, in a third code.
  private func writeCodes(to bits: inout BitWriter) {
    func trimmed(_ lengths: [Int]) -> ArraySlice<Int> { lengths[...(lengths.lastIndex { $0 > 0 } ?? 0)] }
    let (first, second) = (trimmed(symbols.lengths), trimmed(distances.lengths))
    var rest = first + second
    var spelling: [(symbol: Int, extra: Int, extraCount: Int)] = []
    var previous: Int?
    while let length = rest.first {
      var count = rest.prefix(length == 0 ? 138 : 6).prefix { $0 == length }.count
      if count < 3 || (length != 0 && length != previous) {
        count = 1
        spelling.append((length, 0, 0))
      } else {
        spelling.append(length != 0 ? (16, count - 3, 2) : count < 11 ? (17, count - 3, 3) : (18, count - 11, 7))
      }
      (rest, previous) = (rest.dropFirst(count), length)
    }
    let code = HuffmanCode(
      counts: spelling.reduce(into: .init(repeating: 0, count: 19)) { $0[$1.symbol] += 1 }, longest: 7)
    // Every length from 1 to 15 comes after the first four, so at least the required four remain.
    let third = trimmed([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15].map { code.lengths[$0] })
    bits.write(first.count - 257, count: 5)
    bits.write(second.count - 1, count: 5)
    bits.write(third.count - 4, count: 4)
    for length in third { bits.write(length, count: 3) }
    for (symbol, extra, count) in spelling { bits.write(symbol, in: code, extra: extra, count: count) }
  }
}

extension BitWriter {
  @inline(__always) fileprivate mutating func write(_ symbol: Int, in code: HuffmanCode, extra: Int = 0, count: Int = 0)
  {
    let length = code.lengths[symbol]
    write(code.codes[symbol] | extra &<< length, count: length &+ count)
  }
}
