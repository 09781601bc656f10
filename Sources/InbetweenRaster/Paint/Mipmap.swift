import InbetweenGraphics

/// An image and its copies at half the size, a quarter, and so on, made as they are needed.
final class Mipmap {
  private let image: RasterImage
  /// Those already fetched, which saves taking the image's lock for every row.
  private var levels: [Bitmap]

  init(_ image: RasterImage) { (self.image, levels) = (image, [image.bitmap]) }

  /// The copy halved this many times.
  subscript(level: Int) -> Bitmap {
    while levels.count <= level {
      levels.append(image.reductions.value(for: levels.count) { Self.halved(levels[levels.count - 1]) })
    }
    return levels[level]
  }

  /// An odd last row or column counts twice.
  private static func halved(_ source: Bitmap) -> Bitmap {
    let (width, height) = ((source.width + 1) / 2, (source.height + 1) / 2)
    var pixels = [UInt32](repeating: 0, count: width * height)
    for y in 0..<height {
      let (upper, lower) = (2 * y * source.width, min(2 * y + 1, source.height - 1) * source.width)
      for x in 0..<width {
        let (left, right) = (2 * x, min(2 * x + 1, source.width - 1))
        let above = WidePixel(source.pixels[upper + left]) + WidePixel(source.pixels[upper + right])
        let below = WidePixel(source.pixels[lower + left]) + WidePixel(source.pixels[lower + right])
        pixels[y * width + x] = (above + below).averaged(over: 4)
      }
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }
}

/// A pixel with 16 bits for each channel, so that all four can be weighed and summed as one number.
struct WidePixel {
  private static var ones: UInt64 { 0x0001_0001_0001_0001 }

  private var bits: UInt64

  @inline(__always) init(_ pixel: UInt32) { bits = (UInt64(pixel) | UInt64(pixel) &<< 24) & (255 * Self.ones) }
  @inline(__always) private init(bits: UInt64) { self.bits = bits }

  @inline(__always) var pixel: UInt32 { UInt32(truncatingIfNeeded: bits | bits &>> 24) }

  @inline(__always) static func + (one: WidePixel, other: WidePixel) -> WidePixel {
    WidePixel(bits: one.bits &+ other.bits)
  }

  /// `fraction` runs from 0 to 256.
  @inline(__always) func mixed(with other: WidePixel, fraction: UInt64) -> WidePixel {
    WidePixel(bits: (bits &* (256 &- fraction) &+ other.bits &* fraction &+ 128 * Self.ones) &>> 8 & (255 * Self.ones))
  }

  /// For a sum of up to 128 pixels.
  @inline(__always) func averaged(over count: Int) -> UInt32 {
    let (share, alternate): (UInt64, UInt64) = (
      UInt64(65536 / UInt32(truncatingIfNeeded: count)), 0x0000_FFFF_0000_FFFF
    )
    func average(_ pair: UInt64) -> UInt64 { ((pair & alternate) &* share &+ 0x8000_0000_8000) &>> 16 & alternate }
    return WidePixel(bits: average(bits) | average(bits &>> 16) &<< 16).pixel
  }
}
