import Foundation
import InbetweenGraphics
import InbetweenRaster

/// The items over a background, which is clear unless given.
func draw(_ items: DisplayItem..., width: Int = 200, height: Int = 200, over background: RGBA = .clear) -> Bitmap {
  let renderer = Renderer()
  renderer.draw(DisplayList(width: width, height: height, background: background, root: DisplayItem(.group(items))))
  return renderer.bitmap
}

func fill(_ figure: Figure, _ color: RGBA = .black, by transform: Transform = .identity) -> DisplayItem {
  DisplayItem(.fill(figure, .color(color)), transform: transform)
}

func square(_ x: Double, _ y: Double, _ side: Double, _ color: RGBA = .black) -> DisplayItem {
  fill(.rect(Rect(x: x, y: y, width: side, height: side)), color)
}

func group(_ items: DisplayItem...) -> DisplayItem { DisplayItem(.group(items)) }

extension DisplayItem {
  func with(_ effect: LayerEffect, opacity: Double = 1) -> DisplayItem {
    DisplayItem(.layer(effect, self), opacity: opacity)
  }
  func placed(by transform: Transform) -> DisplayItem { DisplayItem(.group([self]), transform: transform) }
}

extension Transform {
  init(degrees: Double, scale: Double = 1, to origin: Point = .zero) {
    let (sine, cosine) = (sin(degrees * .pi / 180) * scale, cos(degrees * .pi / 180) * scale)
    self.init(a: cosine, b: sine, c: -sine, d: cosine, tx: origin.x, ty: origin.y)
  }
}

extension RGBA {
  static var pureRed: RGBA { RGBA(hex: 0xFF0000) }
  static var pureBlue: RGBA { RGBA(hex: 0x0000FF) }
}

extension Bitmap {
  /// The sum of alpha, in pixels.
  var area: Double { Double(pixels.reduce(0) { $0 + Int($1 >> 24) }) / 255 }

  /// The middle of its alpha.
  var centroid: Point {
    pixels.enumerated().reduce(Point.zero) { sum, pixel in
      sum + (Point(Double(pixel.offset % width), Double(pixel.offset / width)) + 0.5) * Double(pixel.element >> 24)
    } / (area * 255)
  }

  func rgb(_ x: Int, _ y: Int) -> [Int] { [0, 8, 16].map { Int(self[x, y] >> $0 & 255) } }
  func alpha(_ x: Int, _ y: Int) -> Int { Int(self[x, y] >> 24) }
}

/// The largest difference between corresponding values.
func distance(_ one: [Int], _ other: [Int]) -> Int { zip(one, other).map { abs($0 - $1) }.max() ?? .max }

extension ListGenerator {
  init(seed: UInt64, isExtreme: Bool = false) {
    var state = seed &* 0x9E37_79B9_7F4A_7C15
    self.init(isExtreme: isExtreme) {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return UInt8(state >> 56)
    }
  }
}
