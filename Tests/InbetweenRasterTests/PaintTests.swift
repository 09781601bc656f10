import InbetweenGraphics
import Testing

@Suite struct PaintTests {
  private func gradient(
    _ geometry: GradientPaint.Geometry, _ stops: [(Double, RGBA)] = [(0, .pureRed), (1, .pureBlue)]
  ) -> Bitmap {
    let paint = GradientPaint(stops: stops.map(GradientPaint.Stop.init), geometry: geometry)
    return draw(DisplayItem(.fill(.rect(Rect(width: 200, height: 200)), .gradient(paint))), over: .white)
  }

  private func checkers(side: Int) -> RasterImage {
    let pixels = (0..<side * side).map { ($0 + $0 / side).isMultiple(of: 2) ? UInt32.max : 0xFF00_0000 }
    return RasterImage(Bitmap(width: side, height: side, pixels: pixels))
  }

  /// Recorded from SwiftUI by the MetalUI project (swiftui-controls-looks G1, G5 and G2).
  @Test(arguments: [
    (RGBA.pureRed, RGBA.pureBlue, [197, 74, 109, 141, 82, 162, 82, 72, 209]),
    (RGBA(hex: 0xFF0000, alpha: 0), .pureBlue, [190, 191, 255, 127, 128, 255, 66, 62, 255]),
    (.black, .white, [34, 34, 34, 99, 99, 99, 172, 172, 172]),
  ])
  func gradientsMatchSwiftUI(from: RGBA, to: RGBA, expected: [Int]) {
    let bitmap = gradient(.linear(start: .zero, end: [101, 0]), [(0, from), (1, to)])
    #expect(distance([25, 50, 75].flatMap { bitmap.rgb($0, 3) }, expected) <= 3)
  }

  @Test func endColorsExtendAndHardStopsStayHard() {
    let bitmap = gradient(
      .linear(start: [50, 0], end: [150, 0]), [(0, .black), (0, .pureRed), (0.5, .pureRed), (0.5, .pureBlue)])
    #expect(
      [49, 50, 99, 100, 199].map { bitmap[$0, 7] } == [0xFF00_0000, 0xFF00_00FF, 0xFF00_00FF, 0xFFFF_0000, 0xFFFF_0000])
  }

  @Test func roundGradientsFollowRadiusAndAngle() {
    let middle = [140, 83, 162]
    let radial = gradient(.radial(center: [100.5, 100.5], startRadius: 20, endRadius: 80))
    #expect(distance(radial.rgb(130, 140) + radial.rgb(100, 110), middle + [255, 0, 0]) <= 2)
    let quarter = gradient(.angular(center: [100.5, 100.5], startAngle: 0, endAngle: .pi / 2))
    #expect(distance(quarter.rgb(150, 150), middle) <= 2)
    #expect(quarter.rgb(90, 20) + quarter.rgb(20, 90) == [255, 0, 0, 0, 0, 255])
  }

  @Test func ditherCarriesFractionsOfALevel() {
    let bitmap = gradient(.linear(start: .zero, end: [200, 0]), [(0, RGBA(hex: 0x646464)), (1, RGBA(hex: 0x656565))])
    let block = (0..<64).map { bitmap.rgb(46 + $0 % 8, $0 / 8)[0] }
    #expect(abs(block.reduce(0, +) - (6400 + 16)) <= 1)
  }

  @Test(arguments: [true, false]) func anImageAtItsOwnSizeIsCopied(smooth: Bool) {
    let image = checkers(side: 20)
    #expect(
      draw(DisplayItem(.image(image, in: Rect(width: 20, height: 20), smooth: smooth)), width: 20, height: 20)
        == image.bitmap)
  }

  @Test func anImageOfOnePixelIsAFlatColor() {
    #expect(Set(draw(DisplayItem(.image(checkers(side: 1), in: Rect(width: 200, height: 200)))).pixels) == [.max])
  }

  @Test func anEnlargedImageIsBilinearOrBlocky() {
    func row(smooth: Bool) -> [Int] {
      let bitmap = draw(DisplayItem(.image(checkers(side: 2), in: Rect(width: 4, height: 4), smooth: smooth)))
      return (0..<4).map { bitmap.rgb($0, 0)[0] }
    }
    #expect(row(smooth: true) == [255, 191, 64, 0])
    #expect(row(smooth: false) == [255, 255, 0, 0])
  }

  @Test(arguments: [Transform(degrees: 20, scale: 0.47), Transform(scale: 0.13), Transform(a: 0.3, d: 0.2, px: 0.001)])
  func aShrunkenImageDoesNotAlias(transform: Transform) {
    let image = DisplayItem(.image(checkers(side: 256), in: Rect(x: -128, y: -128, width: 256, height: 256)))
    let bitmap = draw(image.placed(by: transform.translated(by: [100, 100])))
    #expect(distance((90..<110).map { bitmap.rgb($0, $0)[0] }, Array(repeating: 128, count: 20)) <= 1)
  }

  @Test func aSquashedImageStaysSharpAlongItsOtherAxis() {
    let stripes = Bitmap(width: 64, height: 64, pixels: (0..<4096).map { $0.isMultiple(of: 2) ? .max : 0xFF00_0000 })
    let bitmap = draw(DisplayItem(.image(RasterImage(stripes), in: Rect(width: 64, height: 10))))
    #expect((10..<14).map { bitmap.rgb($0, 5)[0] } == [255, 0, 255, 0])
  }
}
