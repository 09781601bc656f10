import InbetweenGraphics

extension Picture {
  /// Lends `body` a function that gives the start of each row.
  @inline(__always) func withRows<Result>(
    _ body: ((Int) -> UnsafePointer<UInt32>) throws -> Result
  ) rethrows -> Result {
    try pixels.withUnsafeBufferPointer { pixels in try body { pixels.baseAddress.unsafelyUnwrapped + $0 * width } }
  }
}

/// Searches along a row of pixels, sixteen at a time. Each returns `end` if it finds nothing.
extension UnsafePointer<UInt32> {
  /// The first place where the two rows differ.
  @inline(__always) func firstDifference(from other: Self, in start: Int, _ end: Int) -> Int {
    var x = start
    while x &+ 16 <= end, (block(at: x) ^ other.block(at: x)).isZero { x &+= 16 }
    while x < end, self[x] == other[x] { x &+= 1 }
    return x
  }

  /// The first place where the two rows agree.
  @inline(__always) func firstAgreement(with other: Self, in start: Int, _ end: Int) -> Int {
    var x = start
    while x &+ 16 <= end, (block(at: x) ^ other.block(at: x)).hasNoZero { x &+= 16 }
    while x < end, self[x] != other[x] { x &+= 1 }
    return x
  }

  /// The first place that does not hold `pixel`.
  @inline(__always) func endOfRun(of pixel: UInt32, in start: Int, _ end: Int) -> Int {
    var x = start
    guard x < end, self[x] == pixel else { return x }
    while x &+ 16 <= end, (block(at: x) ^ pixel).isZero { x &+= 16 }
    while x < end, self[x] == pixel { x &+= 1 }
    return x
  }

  @inline(__always) private func block(at x: Int) -> SIMD16<UInt32> {
    UnsafeRawPointer(self + x).loadUnaligned(as: SIMD16<UInt32>.self)
  }
}

extension SIMD16<UInt32> {
  @inline(__always) fileprivate var isZero: Bool {
    let half = lowHalf | highHalf
    let words = unsafeBitCast(half.lowHalf | half.highHalf, to: SIMD2<UInt64>.self)
    return words.x | words.y == 0
  }

  @inline(__always) fileprivate var hasNoZero: Bool { unsafeBitCast(self .== 0, to: Self.self).isZero }
}
