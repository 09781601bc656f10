import Foundation
import Inbetween
import Testing

/// Recorded figures are from SwiftUI, by mburger89/MetalUI, with the labels of its probes.
@MainActor @Suite struct EffectTests {
  private var square: some View { Color.black.frame(width: 40, height: 40) }

  private var pile: some View {
    ZStack {
      Shot.blue
      Shot.red
    }
    .frame(width: 40, height: 40)
  }

  /// swiftui-controls-looks B1 and B1b.
  @Test(arguments: [
    (4.0, 20, 2, [253, 248, 234, 207, 165, 115, 67, 32, 13, 4, 1], 2),
    (10.0, 10, 4, [252, 243, 228, 203, 169, 126, 85, 52, 29, 14, 9], 5),
  ])
  func blurs(radius: Double, start: Int, step: Int, expected: [Int], tolerance: Int) async throws {
    let shot = try await Shot { square.blur(radius: radius) }
    Shot.expect(expected.indices.map { shot[start + $0 * step, 50][0] }, expected, within: tolerance)
  }

  /// swiftui-controls-looks B2 and B3.
  @Test func aBlurIsPerLeafUnlessOpaque() async throws {
    let leaves = try await Shot { pile.blur(radius: 4) }
    Shot.expect(leaves[30, 50], [192, 52, 115], within: 3)
    try await Shot { square.blur(radius: 4, opaque: true) }.expect(ink: 1600)
  }

  /// swiftui-paths-shadows-transforms SH3b.
  @Test func aShadow() async throws {
    let shot = try await Shot { square.shadow(color: .black, radius: 4) }
    Shot.expect((70..<80).map { shot[$0, 50][0] }, [140, 163, 186, 205, 221, 234, 243, 250, 253, 255], within: 4)
  }

  /// swiftui-group-opacity GO0.
  @Test func opacityIsPerLeafUnlessGrouped() async throws {
    Shot.expect(try await Shot { pile.opacity(0.5) }[50, 50], [191, 64, 128])
    Shot.expect(try await Shot { pile.compositingGroup().opacity(0.5) }[50, 50], [255, 128, 128])
    Shot.expect(try await Shot { pile.drawingGroup().opacity(0.5) }[50, 50], [255, 128, 128])
  }

  @Test func aShadowIsPerLeafUnlessGrouped() async throws {
    let card = Shot.red.frame(width: 10, height: 10).scaleEffect(2).padding(25).background(Shot.blue)
    Shot.expect(try await Shot { card.shadow(color: .black, radius: 0, x: 5) }[64, 50], [0, 0, 0])
    Shot.expect(try await Shot { card.shadow(color: .black, radius: 0, x: 5) }[66, 50], [0, 0, 255])
    Shot.expect(try await Shot { card.compositingGroup().shadow(color: .black, radius: 0, x: 5) }[64, 50], [0, 0, 255])
  }

  @Test func clipsAndMasks() async throws {
    try await Shot { Color.black.frame(width: 80).frame(width: 20).clipped() }.expect(ink: 2000)
    try await Shot { Color.black.clipShape(.circle) }.expect(ink: 2500 * .pi, within: 12)
    try await Shot { Color.black.mask(alignment: .top) { square.opacity(0.6) } }.expect(ink: 960)
    try await Shot { Color.black.overlay { square.blendMode(.destinationOut) }.compositingGroup() }.expect(ink: 8400)
  }

  @Test func colorEffectsAgreeOnPlainColorsAndOnLayers() async throws {
    let color = Color(red: 0.8, green: 0.4, blue: 0.2)
    func check(_ expected: [Int], _ effect: @escaping @MainActor (AnyView) -> some View) async throws {
      Shot.expect(try await Shot { effect(AnyView(color)) }[50, 50], expected)
      Shot.expect(try await Shot { effect(AnyView(color.compositingGroup())) }[50, 50], expected)
    }
    try await check([51, 153, 204]) { $0.colorInvert() }
    try await check([255, 153, 102]) { $0.brightness(0.2) }
    try await check([166, 115, 89]) { $0.contrast(0.5) }
    try await check([120, 120, 120]) { $0.grayscale(1) }
    try await check([162, 111, 86]) { $0.saturation(0.5) }
    try await check([36, 138, 189]) { $0.hueRotation(.degrees(180)) }
    try await check([204, 0, 0]) { $0.colorMultiply(Shot.red) }
  }

  @Test func effectsAnimate() async throws {
    Shot.expect(try await Shot(switchedFor: 0.4) { Color.black.brightness($0 ? 1 : 0) }[50, 50], [102, 102, 102])
    try await Shot(switchedFor: 0.5) { square.shadow(color: .black, radius: 0, x: $0 ? 20 : 0) }.expect(ink: 2000)
    try await Shot(switchedFor: 0.5) {
      square.rotation3DEffect(.degrees($0 ? 120 : 0), axis: (0, 1, 0), perspective: 0)
    }
    .expect(ink: 800)
  }

  @Test func aVisualEffectReadsTheGeometry() async throws {
    let shot = try await Shot(switchedFor: 0.5) { isOn in
      square.visualEffect { effect, proxy in effect.offset(x: isOn ? -proxy.frame(in: .global).minX : 0).opacity(0.6) }
    }
    #expect(shot.leftEdge == 15)
    shot.expect(ink: 960)
  }
}
