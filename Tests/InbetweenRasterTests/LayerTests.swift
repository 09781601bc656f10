import InbetweenGraphics
import Testing

@Suite struct LayerTests {
  /// Recorded from SwiftUI by the MetalUI project (swiftui-group-opacity).
  @Test func opacityReachesEachLeafUnlessIsolated() {
    var stack = group(square(0, 0, 9, .pureBlue), square(0, 0, 9, .pureRed))
    #expect(distance(draw(stack.with(.isolate, opacity: 0.5), over: .white).rgb(4, 4), [255, 128, 128]) <= 1)
    stack.opacity = 0.5
    #expect(distance(draw(stack, over: .white).rgb(4, 4), [191, 64, 128]) <= 1)
  }

  /// Worked from the W3C's formulas, for (0.8, 0.4, 0.2) on (0.2, 0.6, 1).
  @Test(arguments: [
    (Blend.normal, [204, 102, 51]), (.multiply, [41, 61, 51]), (.screen, [214, 194, 255]), (.overlay, [82, 133, 255]),
    (.darken, [51, 102, 51]), (.lighten, [204, 153, 255]), (.colorDodge, [255, 255, 255]), (.colorBurn, [0, 0, 255]),
    (.softLight, [89, 141, 255]), (.hardLight, [173, 122, 102]), (.difference, [153, 51, 204]),
    (.exclusion, [173, 133, 204]), (.hue, [236, 100, 32]), (.saturation, [72, 148, 225]), (.color, [211, 109, 58]),
    (.luminosity, [44, 146, 248]), (.sourceAtop, [204, 102, 51]), (.destinationOver, [51, 153, 255]),
    (.destinationOut, [255, 255, 255]), (.plusDarker, [0, 0, 51]), (.plusLighter, [255, 255, 255]),
  ])
  func blendModesFollowTheirFormulas(blend: Blend, expected: [Int]) {
    let top = square(0, 0, 9, RGBA(hex: 0xCC6633)).with(.blend(blend))
    #expect(distance(draw(square(0, 0, 9, RGBA(hex: 0x3399FF)), top, over: .white).rgb(4, 4), expected) <= 1)
  }

  @Test func erasingStopsAtTheEnclosingLayer() {
    let holed = group(square(0, 0, 20, .pureBlue), square(5, 5, 10).with(.blend(.destinationOut))).with(.isolate)
    let bitmap = draw(square(0, 0, 20, .pureRed), holed)
    #expect(bitmap.rgb(2, 2) + bitmap.rgb(10, 10) == [0, 0, 255, 255, 0, 0])
  }

  @Test func aMaskKeepsContentInProportionToItsAlpha() {
    let bitmap = draw(square(0, 0, 20).with(.mask(square(10, 10, 20, RGBA(hex: 0xFFFFFF, alpha: 0.4)))))
    #expect(bitmap.area == 40)
  }

  @Test func aColorMatrixWorksOnStraightAlphaAndLeavesClearAlone() {
    let swap = ColorMatrix(red: [0, 0, 1, 0], blue: [1, 0, 0, 0], bias: [0, 1, 0, 0.2])
    let bitmap = draw(
      fill(.ellipse(Rect(width: 20, height: 20)), RGBA(hex: 0xFF0000, alpha: 0.4)).with(.colorMatrix(swap)))
    #expect([bitmap[10, 10], bitmap[0, 0]] == [0x9999_9900, 0])
  }

  @Test func aThresholdAtOneHalfUndoesABlursSpread() {
    let bitmap = draw(square(40, 40, 120).with(.blur(sigma: 6)).with(.alphaThreshold(0.5...1, .pureRed)))
    #expect([39, 40, 159, 160].map { bitmap[$0, 100] } == [0, 0xFF00_00FF, 0xFF00_00FF, 0])
  }
}
