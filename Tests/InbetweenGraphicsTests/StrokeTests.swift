import InbetweenGraphics
import Testing

@Suite struct StrokeTests {
  private func area(_ svg: String, _ pen: Pen) throws -> Double {
    try BezierPath(svg: svg).stroked(pen, tolerance: 1e-4).signedArea
  }

  @Test(arguments: [(Pen.Cap.butt, 0), (.round, 25 * Double.pi), (.square, 100)])
  func capsAddTheirArea(cap: Pen.Cap, extra: Double) throws {
    #expect(abs(try area("M0 0l30 40", Pen(width: 10, cap: cap)) - (500 + extra)) < 0.05)
    #expect(abs(try area("M5 5h0", Pen(width: 10, cap: cap)) - extra) < 0.05)
  }

  @Test(arguments: [(Pen.Join.miter, 25), (.round, 6.25 * Double.pi), (.bevel, 12.5)])
  func joinsFillTheirCorner(join: Pen.Join, corner: Double) throws {
    for square in ["M0 0h50v50h-50z", "M0 0v50h50v-50z"] {
      #expect(abs(try area(square, Pen(width: 10, join: join)) - (1900 + 4 * corner)) < 0.05)
    }
  }

  @Test func aMiterBeyondItsLimitIsBevelled() throws {
    #expect(try area("M0 0h50v50", Pen(width: 10, miterLimit: 1.42)) == 1000)
    #expect(try area("M0 0h50v50", Pen(width: 10, miterLimit: 1.41)) == 987.5)
  }

  /// With round caps and joins, the ink is exactly the points within half the width of the path.
  @Test(arguments: [
    "M0 0C60 50-20 50 40 0", "M0 0C40 40 0 40 40 0", "M10 20a4 4 0 1 0 8 0a4 4 0 1 0-8 0z", "M0 0h9v9h-9z",
    "M0 0h30h-20",
    "M0 0Q60 0 0 0",
  ])
  func aThickPenLeavesNoHoles(svg: String) throws {
    let path = try BezierPath(svg: svg)
    let ink = Figure.path(path.stroked(Pen(width: 24, cap: .round, join: .round), tolerance: 0.1))
    let samples = path.subpaths[0].segments.flatMap { segment in (0...60).map { segment.point(at: Double($0) / 60) } }
    for index in 0..<196 {
      let point = Point(Double(index % 14), Double(index / 14)) * 4.7 - 13.1
      let distance = samples.map { ($0 - point).length }.min() ?? 0
      if abs(distance - 12) > 0.3 { #expect(ink.contains(point) == (distance < 12)) }
    }
  }

  @Test func aButtCapStandsSquareToItsCurve() {
    let quarter = Figure.ellipse(Rect(x: -40, y: -40, width: 80, height: 80)).path.trimmed(from: 0, to: 0.25)
    let bounds = quarter.stroked(Pen(width: 30), tolerance: 0.5).bounds
    #expect(Point(bounds.minX, bounds.minY).isNear(.zero) && Point(bounds.maxX, bounds.maxY).isNear([55, 55]))
  }

  @Test(arguments: [
    ([10.0, 5], 0.0, 70.0), ([10], 0, 50), ([10, 5], 8, 65), ([10, 5], -8, 65), ([0, 0], 0, 100), ([1e-9], 0, 100),
  ])
  func dashesInkTheirShare(dashes: [Double], phase: Double, inked: Double) throws {
    #expect(abs(try area("M0 0h100", Pen(width: 2, dashes: dashes, dashPhase: phase)) - 2 * inked) < 1e-9)
  }

  @Test func aDashAcrossTheStartOfAClosedPathKeepsItsJoin() throws {
    let ink = try BezierPath(svg: "M0 0h20v20h-20z").stroked(Pen(width: 4, dashes: [10, 10], dashPhase: 5))
    #expect(ink.subpaths.count == 4 && Figure.path(ink).contains([-1.5, -1.5]))
  }

  @Test(arguments: [0, -1, Double.nan, .infinity]) func aPenWithoutAWidthLeavesNothing(width: Double) throws {
    #expect(try BezierPath(svg: "M0 0h9").stroked(Pen(width: width)).elements.isEmpty)
  }
}
