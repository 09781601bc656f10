import InbetweenGraphics
import Testing

@Suite struct PathDataTests {
  @Test(arguments: [
    ("m1 2 3 4h1v-1z l1 1", "M1 2L4 6L5 6L5 5ZL2 3"), ("M.5.5-1e1+2.", "M0.5 0.5L-10 2"),
    ("M0 0c1 2 3 4 5 5s4 4 5 5", "M0 0C1 2 3 4 5 5C7 6 9 9 10 10"), ("M0 0q1 2 2 0t2 0", "M0 0Q1 2 2 0Q3-2 4 0"),
    ("M1 1S2 2 3 1", "M1 1C1 1 2 2 3 1"), ("M0 0a5 5 0 0110 0", "M0,0 A5,5,0,0,1,10,0"),
    ("M0 0A0 5 0 0 0 9 0", "M0 0H9"),
  ])
  func shortFormsEqualLongOnes(short: String, long: String) throws {
    #expect(try BezierPath(svg: short) == BezierPath(svg: long))
  }

  /// Each is a segment of a circle of radius 10 on a chord of a quarter turn, or half an ellipse that had to grow.
  @Test(arguments: [
    ("10 10 0 0 1 10 10", 28.54), ("10 10 0 0 0 10 10", -28.54),
    ("10 10 0 1 1 10 10", 285.62), ("10 10 0 1 0 10 10", -285.62), ("2 1 90 0 1 0 20", 78.54),
  ])
  func arcFlagsChooseTheArc(arc: String, area: Double) throws {
    #expect(abs(try BezierPath(svg: "M0 0A\(arc)").signedArea - area) < 0.1)
  }

  @Test(arguments: [
    ("L1 1", 0), ("M1", 2), ("M0 0 x", 5), ("M0 0z5", 5), ("M1e999 0", 1), ("M0 0A1 1 0 2 0 1 1", 11), ("M0 0é", 4),
  ])
  func aFaultGivesItsOffset(svg: String, offset: Int) {
    let failure = #expect(throws: Failure.self) { try BezierPath(svg: svg) }
    #expect(failure?.description.contains("offset \(offset):") == true)
  }
}
