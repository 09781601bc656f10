// pkg-config: libpng zlib libjpeg
import Foundation
import InbetweenCodecs
import InbetweenGraphics

/// Reads the input as runs of pixels that fill frames. The APNG must give them back, and the GIF must not trap.
@_cdecl("LLVMFuzzerTestOneInput") public func fuzz(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  guard count > 3 else { return 0 }
  let (width, height, flags) = (1 + Int(bytes[0]) * 2, 1 + Int(bytes[1] % 16), bytes[2])
  let isOpaque = flags & 1 == 0
  var pixels: [UInt32] = []
  for place in stride(from: 3, to: count - 1, by: 2) {
    let (seed, length) = (UInt32(bytes[place]), Int(bytes[place + 1]))
    let color = (seed + UInt32(length & 3) << 8) &* 0x9E37_79B1
    pixels += repeatElement(isOpaque || seed & 1 == 1 ? color | 0xFF00_0000 : color, count: 1 + length * length / 200)
  }
  let frames = (0..<min(pixels.count / (width * height), 6)).map {
    Picture(width: width, height: height, pixels: Array(pixels[($0 * width * height)...].prefix(width * height)))
  }
  guard !frames.isEmpty else { return 0 }
  func feed(_ writer: any MovieWriter) throws {
    let (encode, turns) = (writer.makeEncoder(), Turns())
    for (index, frame) in frames.enumerated() {
      try encode(SourceFrame(picture: frame, damage: [frame.bounds], delay: 1, turn: turns[index]))
    }
    try writer.finish()
  }
  do {
    let (path, census) = (NSTemporaryDirectory() + "inbetween-fuzz-\(getpid())", ColorCensus())
    if flags & 2 != 0 { try feed(census) }
    let (file, layout) = (try AtomicFile(path: path), flags & 2 != 0 ? census.layout : isOpaque ? .rgb() : .rgba)
    try feed(
      APNGWriter(file: file, width: width, height: height, layout: layout, effort: flags & 4 == 0 ? .fast : .smallest))
    try file.commit()
    let reader = try PNGReader(bytes: Array(Data(contentsOf: URL(fileURLWithPath: path))))
    unlink(path)
    var played: [Picture] = []
    while let (picture, delay) = try reader.next() { played += repeatElement(picture, count: Int(delay)) }
    precondition(played == frames)

    var settings = GIFSettings()
    (settings.dithers, settings.colorLimit) = (flags & 8 != 0, [256, 2, 17, 128][Int(flags >> 6)])
    try feed(GIFWriter(file: AtomicFile(path: path), width: width, height: height, settings: settings))
  } catch {
    preconditionFailure("\(error)")
  }
  return 0
}
