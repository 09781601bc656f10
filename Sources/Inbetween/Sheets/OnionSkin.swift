import InbetweenGraphics
import InbetweenRaster

/// Lays frames over each other so that what moves leaves ghosts and what stands still stays solid.
///
/// Whole frames at low opacity would wash each other out. Instead, each pixel starts from its median over the frames,
/// which is the scenery, and a frame adds to it only as far as it departs from that scenery.
enum OnionSkin {
  /// All the frames are in memory at once: 1 GiB.
  private static let mostPixels = 256 << 20
  /// A departure of this many levels counts in full. Smaller ones fade in, which keeps edges smooth.
  private static let fullDeparture: Float = 24

  static func picture(of lists: [DisplayList]) throws -> Picture {
    guard lists.count * lists[0].width * lists[0].height <= mostPixels else {
      throw Failure(.input, "an onion skin holds at most \(mostPixels) pixels in all; use fewer or smaller frames")
    }
    let renderer = Renderer()
    let frames = lists.map { list in
      _ = renderer.draw(list)
      return renderer.bitmap
    }
    var result = frames[0]
    var history = [UInt32](repeating: 0, count: frames.count)
    for index in result.pixels.indices {
      for frame in frames.indices { history[frame] = frames[frame].pixels[index] }
      if history.contains(where: { $0 != history[0] }) { result.pixels[index] = blend(history) }
    }
    return Picture(result)
  }

  /// One pixel's premultiplied values, oldest first.
  private static func blend(_ history: [UInt32]) -> UInt32 {
    let colors = history.map { SIMD4<Float>(unsafeBitCast($0, to: SIMD4<UInt8>.self)) }
    var scenery = SIMD4<Float>.zero
    for channel in 0..<4 { scenery[channel] = colors.map { $0[channel] }.sorted()[colors.count / 2] }
    var result = scenery
    for (index, color) in colors.enumerated() {
      let departure = max((color - scenery).max(), (scenery - color).max())
      let opacity = index == colors.count - 1 ? 0.85 : 0.15 + 0.35 * Float(index) / Float(colors.count - 1)
      result += (color - result) * opacity * min(1, departure / fullDeparture)
    }
    return unsafeBitCast(SIMD4<UInt8>(result, rounding: .toNearestOrEven), to: UInt32.self)
  }
}
