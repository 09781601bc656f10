import InbetweenGraphics
import Testing

/// The figures called recorded were read from SwiftUI by the MetalUI project.
@Suite struct FigureTests {
  private let rect = Rect(width: 100, height: 60)

  @Test func figuresStartWhereRecordedAndRunClockwise() {
    let starts: [(Figure, Point)] = [
      (.rect(rect), [0, 0]), (.ellipse(rect), [100, 30]),
      (.roundedRect(rect, radius: 9, style: .continuous), [100, 30]),
      (.roundedRect(rect, radius: 0, style: .circular), [0, 0]),
    ]
    for (figure, start) in starts {
      #expect(figure.path.elements.first == .move(start))
      #expect(figure.path.signedArea > 0)
    }
  }

  @Test func aContinuousCornerIsAsRecorded() {
    let path = Figure.roundedRect(Rect(width: 100, height: 100), radius: 40, style: .continuous).path
    let points = path.subpaths[0].segments.filter { !$0.isLine }.prefix(3).flatMap {
      [$0.control1, $0.control2, $0.end]
    }
    let recorded: [Point] = [
      [100, 59.16954], [100, 66.284354], [97.003544, 74.740241], [93.2376, 85.087039], [85.087039, 93.2376],
      [74.740241, 97.003544], [66.284354, 100], [59.16954, 100], [50, 100],
    ]
    #expect(points.elementsEqual(recorded) { $0.isNear($1, within: 1e-4) })
  }

  @Test func radiiAreClampedToHalfTheShorterSide() {
    let path = BezierPath.unevenRoundedRect(
      rect, topLeft: 500, topRight: 10, bottomRight: -3, bottomLeft: .nan, style: .circular)
    #expect(abs(path.signedArea - (6000 - (1 - .pi / 4) * (900 + 100))) < 0.5)
    #expect([[2, 8], [92, 2], [99, 59]].map { Figure.path(path).contains($0) } == [false, true, true])
  }

  @Test func containmentFollowsTheFillRule() throws {
    let nested = Figure.path(try BezierPath(svg: "M0 0h9v9h-9zM3 3h3v3h-3z"))
    #expect(
      nested.contains([4, 4]) && !nested.contains([4, 4], rule: .evenOdd) && nested.contains([1, 3], rule: .evenOdd))
    #expect(!nested.contains([.nan, 4]))
  }

  @Test func boundsLeaveOutControlPoints() throws {
    #expect(try BezierPath(svg: "M0 0C0 40 10 40 10 0").bounds == Rect(width: 10, height: 30))
    #expect(abs(try BezierPath(svg: "M0 0Q5 -20 10 0").bounds.minY + 10) < 1e-9)
  }

  @Test(arguments: [1, -2, 7]) func anArcFollowsALineToItsStart(sweep: Double) {
    var path = BezierPath([.move(.zero)])
    path.addArc(center: .zero, radius: 10, startAngle: 0.5, sweep: sweep)
    #expect(abs(path.signedArea - 50 * sweep) < 0.2)
    #expect(abs(path.length - (10 + 10 * abs(sweep))) < 0.02)
  }

  @Test func anEndlessArcIsBounded() {
    var path = BezierPath()
    path.addArc(center: .zero, radius: 1, startAngle: 0, sweep: .nan)
    #expect(path.elements.isEmpty)
    path.addArc(center: .zero, radius: 1, startAngle: 0, sweep: 1e300)
    #expect(path.elements.count < 300)
  }

  @Test func trimmingGoesByLengthOverAllSubpaths() throws {
    let path = try BezierPath(svg: "M0 0h10M0 5h30")
    #expect(try path.trimmed(from: 0.125, to: 0.625) == BezierPath(svg: "M5 0h5M0 5h15"))
    #expect(path.trimmed(from: -1, to: 2) == path)
    #expect(path.trimmed(from: 0.5, to: 0.5).elements.isEmpty && path.trimmed(from: .nan, to: 1).elements.isEmpty)
    let ellipse = Figure.ellipse(rect).path
    #expect(abs(ellipse.trimmed(from: 0.03, to: 0.2).length / ellipse.length - 0.17) < 1e-5)
    #expect(ellipse.trimmed(from: 0, to: 0.25).currentPoint?.isNear([50, 60]) == true)
  }
}
