/// The bits that each token is expected to take.
struct TokenCosts {
  /// What a symbol that has no code yet would roughly cost.
  private static let unseen = 12

  private let literals: [Int]
  /// By length, and by distance symbol. Both include the extra bits.
  private let lengths: [Int]
  private let distances: [Int]

  /// The costs in a block like this one.
  init(like block: DeflateBlock) { self.init(symbols: block.symbols.lengths, distances: block.distances.lengths) }

  /// A first guess, from how often each byte starts a run.
  init(byteCounts: [Int]) {
    let literals = HuffmanCode(counts: byteCounts, longest: 15).lengths.map { $0 == 0 ? 0 : $0 + 1 }
    self.init(
      symbols: literals + repeatElement(6, count: 29) + [2],
      distances: Array(repeatElement(1, count: 4)) + repeatElement(4, count: 26))
  }

  private init(symbols: [Int], distances: [Int]) {
    func known(_ length: Int) -> Int { length == 0 ? Self.unseen : length }
    literals = symbols.prefix(256).map(known)
    lengths = (0...DeflateToken.longestCopy).map {
      let length = RangeSymbol(length: max($0, DeflateToken.shortestCopy))
      return known(symbols[length.symbol]) + length.extraCount
    }
    self.distances = distances.enumerated().map { known($1) + max($0 / 2 - 1, 0) }
  }

  /// Of the lowest `size` bytes of `value`.
  @inline(__always) func literals(_ value: UInt64, size: Int) -> Int {
    var (cost, rest) = (0, value)
    for _ in 0..<size {
      cost &+= literals[Int(rest & 255)]
      rest &>>= 8
    }
    return cost
  }

  @inline(__always) func distance(_ distance: Int) -> Int { distances[RangeSymbol(distance: distance).symbol] }

  /// Of a copy of any length, which may take several tokens.
  @inline(__always) func copy(length: Int, distanceCost: Int) -> Int {
    let longest = DeflateToken.longestCopy
    if length <= longest { return lengths[length] &+ distanceCost }
    let whole = (length &- 1) / longest
    return whole &* (lengths[longest] &+ distanceCost) &+ lengths[length &- whole &* longest] &+ distanceCost
  }
}
