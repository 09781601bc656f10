import Foundation
import InbetweenGraphics
import Testing

@Suite struct CoverageTests {
  @Test func aPixelIsCoveredByItsShareOfArea() {
    let bitmap = draw(fill(.rect(Rect(x: 1.25, y: 1.5, width: 2, height: 2))), width: 5, height: 5)
    #expect((0..<5).map { bitmap.alpha($0, 1) } == [0, 96, 128, 32, 0])
    #expect((0..<5).map { bitmap.alpha($0, 2) } == [0, 191, 255, 64, 0])
  }

  /// The area under a line through a pixel, by summing a thousand slices. Narrow and wide figures are scanned apart.
  @Test(arguments: [0.013, 0.4, 1, 1.7, 90], [110, 300]) func aSlopingEdgeHasItsExactArea(slope: Double, width: Int)
    throws
  {
    let triangle = try BezierPath(svg: "M0 .3L\(width) \(0.3 + Double(width) * slope)H0z")
    let bitmap = draw(fill(.path(triangle)), width: 130, height: 20)
    for (x, y) in (0..<20).flatMap({ step in [(step, Int(Double(step) * slope)), (Int(Double(step) / slope), step)] })
    where x < min(width, 130) && y < 20 && Double(y + 1) < Double(width) * slope {
      let slices = (0..<1000).map { (slice: Int) -> Double in
        let height = 0.3 + (Double(x) + (Double(slice) + 0.5) / 1000) * slope
        return min(max(Double(y + 1) - height, 0), 1)
      }
      #expect(abs(Double(bitmap.alpha(x, y)) - slices.reduce(0, +) * 0.255) <= 1)
    }
  }

  @Test(arguments: [0, 17, 45, 90, 200]) func turningKeepsAreaAndCentre(degrees: Double) {
    let rect = Rect(x: -60, y: -35, width: 120, height: 70)
    let figures: [(Figure, area: Double)] = [
      (.rect(rect), 8400), (.ellipse(rect), .pi * 2100),
      (.roundedRect(rect, radius: 20, style: .circular), 8400 - (4 - .pi) * 400),
    ]
    for (figure, area) in figures {
      let bitmap = draw(fill(figure, by: Transform(degrees: degrees, to: [100.3, 99.6])))
      #expect(abs(bitmap.area - area) < 3)
      #expect((bitmap.centroid - [100.3, 99.6]).length < 0.01)
    }
  }

  @Test func fillRulesDifferWherePathsOverlap() throws {
    let nested = Figure.path(try BezierPath(svg: "M10 10h150v150h-150zM50 50h40v40h-40z"))
    #expect(draw(DisplayItem(.fill(nested, .color(.black)))).area == 22500)
    #expect(draw(DisplayItem(.fill(nested, .color(.black), rule: .evenOdd))).area == 20900)
  }

  @Test(arguments: [0, 0.25, 1, 12]) func aStrokeHasInkInProportionToItsWidth(width: Double) {
    let ring = DisplayItem(
      .stroke(.ellipse(Rect(x: 20, y: 20, width: 160, height: 160)), Pen(width: width), .color(.black)))
    #expect(abs(draw(ring).area - 160 * .pi * width) <= width)
  }

  @Test func perspectiveMakesATrapezium() {
    let transform = Transform(px: 0.005).translated(by: [100, 100])
    let (near, far) = (1 / 0.75, 1 / 1.25)
    let card = draw(fill(.rect(Rect(x: -50, y: -25, width: 100, height: 50)), by: transform))
    #expect(abs(card.area - 25 * (near + far) * 50 * (near + far)) < 1)
    let disc = draw(fill(.ellipse(Rect(x: -50, y: -50, width: 100, height: 100)), by: transform))
    #expect(abs(disc.area - .pi * 2500 / pow(1 - 0.0625, 1.5)) < 8)
  }

  @Test func whatLiesBehindTheViewerIsCutAway() {
    // Depth falls to zero at x = -100. The part in front spreads over everything left of x = 50.
    let bitmap = draw(fill(.rect(Rect(x: -500, y: -900, width: 600, height: 1800)), by: Transform(px: 0.01)))
    #expect(abs(bitmap.area - 50 * 200) < 1)
  }

  @Test func stackedShapesShareOneClippedEdge() {
    let disc = Figure.ellipse(Rect(x: 20, y: 20, width: 160, height: 160))
    let bitmap = draw(DisplayItem(.clip(disc, group(square(0, 0, 200, .pureRed), square(0, 0, 200, .pureBlue)))))
    #expect(abs(bitmap.area - .pi * 6400) < 8)
    #expect(bitmap.pixels.allSatisfy { $0 & 255 == 0 })
  }

  @Test(arguments: [0, 30]) func anAliasedClipHasHardEdges(degrees: Double) {
    let clip = DisplayItem(
      .clip(.rect(Rect(x: -40.3, y: -40.3, width: 80, height: 80)), antialiased: false, square(-99, -99, 200)))
    let bitmap = draw(clip.placed(by: Transform(degrees: degrees, to: [100, 100])))
    #expect(Set(bitmap.pixels) == [0, 0xFF00_0000])
    #expect(abs(bitmap.area - 6400) < 5)
  }

  @Test(arguments: [10.0, 60, 400]) func glyphsGlideAtAnySize(size: Double) {
    let outline = GlyphOutline(Figure.rect(Rect(x: 0, y: -0.4, width: 0.3, height: 0.4)).path)
    for shift in stride(from: 0, to: 1, by: 0.15) {
      let run = GlyphRun(glyphs: [.init(outline: outline, origin: [20 + shift, 180 - shift])], size: size)
      let bitmap = draw(DisplayItem(.glyphs(run, .color(.black))))
      #expect(abs(bitmap.area / (0.12 * size * size) - 1) < 0.02)
      #expect((bitmap.centroid - [20 + shift + 0.15 * size, 180 - shift - 0.2 * size]).length < 0.05)
    }
  }

  @Test func aClipThatIsNotANumberHidesEverything() {
    #expect(draw(DisplayItem(.clip(.ellipse(Rect(width: 50, height: .nan)), square(0, 0, 99)))).area == 0)
  }

  @Test func extremeGeometryDrawsWhatIsVisible() {
    let (block, disc) = (square(-10, -10, 20), fill(.ellipse(Rect(x: -2, y: -1, width: 2, height: 2))))
    #expect(draw(block.placed(by: Transform(degrees: 33, scale: 1e12))).area == 40000)
    #expect(abs(draw(disc.placed(by: Transform(degrees: 0, scale: 1e9, to: [50, 100]))).area - 10000) < 1)
    #expect(draw(block.placed(by: Transform(scale: 1e5)).with(.blur(sigma: 500))).area == 40000)
    #expect(draw(block.with(.blur(sigma: 1)).placed(by: Transform(scale: 1e7))).area == 40000)
    for transform in [Transform(scale: 0), Transform(ty: -1e15), Transform(a: .nan), Transform(tx: .infinity)] {
      #expect(draw(block.placed(by: transform)).area == 0)
    }
    #expect(
      draw(fill(.path(BezierPath([.move([0, 0]), .line([90, 0]), .line([.nan, 5]), .line([0, 90])])))).area == 0)
  }
}
