/// Packs codes into bytes, lowest bit first, as both Deflate and GIF do.
struct BitWriter {
  private var words: [UInt32] = []
  private var pending: UInt64 = 0
  private var pendingCount = 0

  /// At most 32 bits at a time.
  @inline(__always) mutating func write(_ value: Int, count: Int) {
    pending |= UInt64(truncatingIfNeeded: value) &<< UInt64(truncatingIfNeeded: pendingCount)
    pendingCount &+= count
    if pendingCount >= 32 {
      words.append(UInt32(truncatingIfNeeded: pending).littleEndian)
      pending &>>= 32
      pendingCount &-= 32
    }
  }

  /// The last byte is filled with zeros.
  var bytes: [UInt8] {
    var bytes = words.withUnsafeBytes { Array($0) }
    withUnsafeBytes(of: pending.littleEndian) { bytes += $0.prefix((pendingCount + 7) / 8) }
    return bytes
  }
}
