import InbetweenSwiftUI
import Testing

@Suite struct SIMDTests {
  private let x = simd_double3(1, 0, 0)
  private let y = simd_double3(0, 1, 0)
  private let z = simd_double3(0, 0, 1)

  @Test func vectorsFollowGeometry() {
    let side = simd_double2(3, 4)
    #expect(length(side) == 5)
    #expect(normalize(side) == simd_double2(0.6, 0.8))
    #expect(reflect(side, n: simd_double2(0, 1)) == simd_double2(3, -4))
    #expect(cross(x, y) == z)
  }

  @Test func aQuarterTurnAboutZTakesXToY() {
    #expect(distance(simd_quatd(angle: .pi / 2, axis: z).act(x), y) < 1e-12)
    let turn = simd_double3x3(rows: [-y, x, z])
    let (once, twice): (simd_double3, simd_double3x3) = (turn * x, turn * turn)
    #expect(once == y)
    #expect(twice == simd_double3x3(diagonal: simd_double3(-1, -1, 1)))
  }

  @Test func animatableValuesMoveTogether() {
    let halfway = AnimatableValues(0.0, Float(2)).interpolated(towards: AnimatableValues(6.0, Float(6)), amount: 0.5)
    #expect(halfway == AnimatableValues(3.0, Float(4)))
    #expect(halfway.magnitudeSquared == 25)
  }
}
