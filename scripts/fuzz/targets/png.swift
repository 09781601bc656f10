// pkg-config: libpng zlib libjpeg
import CZlib
import InbetweenCodecs

/// Reads the input as a PNG or APNG. Its checksums are put right first, or hardly any mutation would get past them.
@_cdecl("LLVMFuzzerTestOneInput") public func fuzz(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  var file = Array(UnsafeBufferPointer(start: bytes, count: count))
  var start = 8
  while start + 12 <= count {
    let end = start + 8 + file[start..<start + 4].reduce(0) { $0 << 8 | Int($1) }
    guard end + 4 <= count else { break }
    let checksum = UInt32(crc32_z(0, bytes + start + 4, end - start - 4))
    withUnsafeBytes(of: checksum.bigEndian) { file.replaceSubrange(end..<end + 4, with: $0) }
    start = end + 4
  }
  // A large canvas is valid, but only slows the search.
  guard let reader = try? PNGReader(bytes: file), reader.width * reader.height <= 1 << 20 else { return 0 }
  var frameCount = 0
  while let frame = try? reader.next() {
    frameCount += 1
    precondition(frame.picture.width == reader.width && frame.delay >= 0 && frameCount <= reader.frameCount)
  }
  return 0
}
