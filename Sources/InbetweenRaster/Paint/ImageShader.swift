import InbetweenGraphics

/// Samples an image, with its edge pixels extended.
///
/// Enlarged, it is bilinear. Shrunk, a pixel averages a grid of samples across its footprint, taken from the
/// mipmap in which the footprint's shorter side is one to two texels. So a squashed image stays sharp along its
/// other axis, and nothing jumps as the level changes.
final class ImageShader: Shader {
  /// The parallelogram of the image that a pixel shows.
  private struct Footprint {
    private static let mostSamples = 8.0

    var level = 0
    /// From the full image's texels to the level's.
    var scale = 1.0
    var counts = (across: 1, down: 1)
    var steps = (across: Point.zero, down: Point.zero)

    init() {}

    init(across: Point, down: Point) {
      let (one, other) = (across.length, down.length)
      let shorter = max(min(one, other), max(one, other) / Self.mostSamples)
      if shorter >= 2 { level = min(Int(min(shorter, 1e9).exponent), 16) }
      scale = 1 / Double(1 << level)
      (counts.across, steps.across) = Self.spread(along: across * scale, length: one * scale)
      (counts.down, steps.down) = Self.spread(along: down * scale, length: other * scale)
    }

    /// Each sample is already a texel wide, so their centres span one less than the length.
    private static func spread(along side: Point, length: Double) -> (count: Int, step: Point) {
      guard length > 1.01 else { return (1, .zero) }
      let count = Int(min(length, mostSamples) + 0.99)
      return (count, side * ((1 - 1 / length) / Double(max(count - 1, 1))))
    }
  }

  private let mipmap: Mipmap
  private let inverse: Transform
  private let isSmooth: Bool

  /// Nil if the image cannot be drawn.
  init?(_ image: RasterImage, in rect: Rect, by transform: Transform, isSmooth: Bool) {
    let (width, height) = (Double(image.bitmap.width), Double(image.bitmap.height))
    let fitting = Transform(a: rect.width / width, d: rect.height / height, tx: rect.minX, ty: rect.minY)
    guard let inverse = fitting.then(transform).inverse else { return nil }
    (mipmap, self.inverse, self.isSmooth) = (Mipmap(image), inverse, isSmooth)
  }

  func shade(x: Int, y: Int, count: Int, into pixels: UnsafeMutablePointer<UInt32>) {
    let (t, row) = (inverse, Double(y) + 0.5)
    let (across, down) = (Point(t.a, t.b), Point(t.c, t.d))
    let base: Point = down * row + Point(t.tx, t.ty)
    guard t.isAffine else {
      for index in 0..<count {
        let column = Double(x + index) + 0.5
        let scale = 1 / (t.px * column + t.py * row + t.w)
        let point: Point = (across * column + base) * scale
        let sides: (Point, Point) = ((across - point * t.px) * scale, (down - point * t.py) * scale)
        sample(Footprint(across: sides.0, down: sides.1), count: 1, into: pixels + index) { _ in point }
      }
      return
    }
    sample(Footprint(across: across, down: down), count: count, into: pixels) {
      across * (Double(x &+ $0) + 0.5) + base
    }
  }

  @inline(__always) private func sample(
    _ area: Footprint, count: Int, into pixels: UnsafeMutablePointer<UInt32>, center: (Int) -> Point
  ) {
    let bitmap = mipmap[isSmooth ? area.level : 0]
    bitmap.pixels.withUnsafeBufferPointer { buffer in
      let texels = Texels(pixels: buffer, width: bitmap.width, height: bitmap.height)
      guard isSmooth else {
        for index in 0..<count { pixels[index] = texels.nearest(center(index)) }
        return
      }
      let (counts, steps) = (area.counts, area.steps)
      let span: Point = steps.across * Double(counts.across - 1) + steps.down * Double(counts.down - 1)
      for index in 0..<count {
        let corner: Point = center(index) * area.scale - span * 0.5
        if counts == (1, 1) {
          pixels[index] = texels.bilinear(corner).pixel
          continue
        }
        var sum = WidePixel(0)
        for row in 0..<counts.down {
          let start: Point = corner + steps.down * Double(row)
          for column in 0..<counts.across { sum = sum + texels.bilinear(start + steps.across * Double(column)) }
        }
        pixels[index] = sum.averaged(over: counts.across * counts.down)
      }
    }
  }
}

private struct Texels {
  let pixels: UnsafeBufferPointer<UInt32>
  let width: Int
  let height: Int

  @inline(__always) func nearest(_ point: Point) -> UInt32 {
    pixels[((fixed(point.y, count: height) &+ 128) &>> 8) &* width &+ (fixed(point.x, count: width) &+ 128) &>> 8]
  }

  @inline(__always) func bilinear(_ point: Point) -> WidePixel {
    let (x, y) = (fixed(point.x, count: width), fixed(point.y, count: height))
    let (across, down) = (UInt64(truncatingIfNeeded: x & 255), UInt64(truncatingIfNeeded: y & 255))
    let first = (y &>> 8) &* width &+ x &>> 8
    // With no fraction the neighbour has no weight, and at the last texel it does not exist.
    let (right, below) = (across == 0 ? 0 : 1, down == 0 ? 0 : width)
    @inline(__always) func row(_ index: Int) -> WidePixel {
      WidePixel(pixels[index]).mixed(with: WidePixel(pixels[index &+ right]), fraction: across)
    }
    return row(first).mixed(with: row(first &+ below), fraction: down)
  }

  /// In 1/256 of a texel from the centre of the first, and no further than the centre of the last.
  @inline(__always) private func fixed(_ coordinate: Double, count: Int) -> Int {
    let (place, last) = (coordinate > 0.5 ? coordinate - 0.5 : 0, Double(count &- 1))
    return Int(truncatingIfNeeded: ((place < last ? place : last) * 256 + 0x1p52).bitPattern & 0xFFFF_FFFF_FFFF)
  }
}
