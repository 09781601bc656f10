import InbetweenGraphics

/// The picture in a PNG or JPEG file, whatever the file is called. An animated PNG gives its first frame.
package func decodeImage(_ bytes: [UInt8]) throws -> Picture {
  if bytes.starts(with: JPEG.signature) { return try JPEG.decode(bytes) }
  guard bytes.starts(with: Chunk.signature), let first = try PNGReader(bytes: bytes).next() else {
    throw Failure(.input, "it is neither a PNG nor a JPEG file")
  }
  return first.picture
}

/// Refuses an image before any memory is set aside for it.
func checkImageSize(width: Int, height: Int) throws {
  guard width > 0, height > 0 else { throw Failure(.input, "an image of \(width) × \(height) pixels is empty") }
  guard max(width, height) <= Limits.pixelsPerSide, width * height <= Limits.pixels else {
    throw Failure(
      .input,
      "an image of \(width) × \(height) pixels is over the limit of \(Limits.pixelsPerSide) pixels a side "
        + "and \(Limits.pixels >> 20) megapixels")
  }
}
