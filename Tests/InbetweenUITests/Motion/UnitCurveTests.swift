import InbetweenUI
import Testing

/// The figures were recorded from SwiftUI by OpenSwiftUI's UnitCurveCompatibilityTests (OpenSwiftUIProject/OpenSwiftUI)
/// unless noted.
@Suite struct UnitCurveTests {
  private static func bezier(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) -> UnitCurve {
    .bezier(startControlPoint: UnitPoint(x: x1, y: y1), endControlPoint: UnitPoint(x: x2, y: y2))
  }

  @Test(arguments: [
    (UnitCurve.linear, [0.25, 0.5, 0.75], 1e-7), (.easeOut, [0.38, 0.68, 0.91], 0.01),
    (.easeInOut, [0.13, 0.5, 0.87], 0.01), (.circularEaseOut, [0.661, 0.866, 0.968], 0.001),
    (.circularEaseInOut, [0.067, 0.5, 0.933], 0.001),
  ])
  func valuesAtTheQuarters(curve: UnitCurve, expected: [Double], tolerance: Double) {
    expectClose([0.25, 0.5, 0.75].map(curve.value(at:)), expected, within: tolerance)
  }

  @Test(arguments: [
    (UnitCurve.linear, [1, 1, 1], 1e-7), (.easeOut, [1.37, 1.07, 0.67], 0.01), (.easeInOut, [1.06, 1.72, 1.06], 0.01),
    (.circularEaseOut, [1.134, 0.577, 0.258], 0.001),
  ])
  func slopesAtTheQuarters(curve: UnitCurve, expected: [Double], tolerance: Double) {
    expectClose([0.25, 0.5, 0.75].map(curve.velocity(at:)), expected, within: tolerance)
  }

  @Test func otherRecordedPoints() {
    expectClose([0.25, 0.75].map(UnitCurve.circularEaseInOut.velocity(at:)), [0.577, 0.577], within: 0.001)
    expectClose([Self.bezier(0.25, 0.1, 0.75, 0.9).value(at: 0.5)], [0.5], within: 0.01)
    expectClose([Self.bezier(-0.5, 2, 1.5, -1).velocity(at: 0.5)], [-1], within: 1e-6)
  }

  /// Recorded by mburger89/MetalUI, swiftui-controls-looks K2.
  @Test func easeInOutInEighths() {
    let values = (1...7).map { 10 * UnitCurve.easeInOut.value(at: Double($0) / 8) }
    expectClose(values, [0.311, 1.292, 2.928, 5, 7.072, 8.708, 9.689], within: 0.001)
  }

  @Test(arguments: [UnitCurve.easeIn, .easeInOut, .circularEaseIn, .circularEaseOut, .circularEaseInOut])
  func theInverseUndoesTheCurve(curve: UnitCurve) {
    let inputs = [0, 0.1, 0.4, 0.7, 1]
    expectClose(inputs.map { curve.inverse.value(at: curve.value(at: $0)) }, inputs, within: 1e-6)
  }

  @Test func inputIsClamped() {
    #expect([-1, .nan, 2, .infinity].map(UnitCurve.easeIn.value(at:)) == [0, 0, 1, 1])
  }
}
