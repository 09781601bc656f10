import Foundation
import Inbetween
import Testing

@MainActor @Suite struct ShapeTests {
  private struct Bar: Shape {
    var animatableData: Double

    func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: animatableData, height: 10)) }
  }

  @Test func aStrokeIsCentredAndABorderInside() async throws {
    let stroke = try await Shot { Rectangle().stroke(.black, lineWidth: 10).padding(20) }
    stroke.expect(ink: 70 * 70 - 50 * 50)
    let border = try await Shot { Color.clear.border(.black, width: 10).padding(20) }
    border.expect(ink: 60 * 60 - 40 * 40)
    let tooWide = try await Shot { Rectangle().strokeBorder(lineWidth: 100).padding(20) }
    tooWide.expect(ink: 60 * 60)
  }

  @Test func fillsAndStrokesLayerInOrder() async throws {
    let shot = try await Shot { Circle().fill(Shot.red).stroke(Shot.blue, lineWidth: 10).padding(20) }
    Shot.expect(shot[50, 50] + shot[77, 50], [255, 0, 0, 0, 0, 255])
  }

  @Test func evenOddLeavesAHole() async throws {
    let squares = Path {
      $0.addRects([CGRect(x: 0, y: 0, width: 50, height: 50), CGRect(x: 10, y: 10, width: 10, height: 10)])
    }
    try await Shot { squares.fill(style: FillStyle(eoFill: true)) }.expect(ink: 2400)
    try await Shot { squares.fill() }.expect(ink: 2500)
  }

  @Test func trimsWidthsAndCornersAnimate() async throws {
    let ring = try await Shot(switchedFor: 0.5) {
      Circle().trim(to: $0 ? 0.5 : 0).stroke(lineWidth: $0 ? 15 : 5).padding(10)
    }
    ring.expect(ink: 200 * .pi, within: 6)
    Shot.expect(ring[78, 78], [0, 0, 0])
    try await Shot(switchedFor: 0.5) { RoundedRectangle(cornerRadius: $0 ? 40 : 0, style: .circular) }
      .expect(ink: 10_000 - (4 - .pi) * 400, within: 6)
  }

  @Test func aShapeOfOnesOwnAnimatesWhereverItIsUsed() async throws {
    try await Shot(switchedFor: 0.25) { Bar(animatableData: $0 ? 100 : 20) }.expect(ink: 400)
    try await Shot(switchedFor: 0.25) { AnyShape(Bar(animatableData: $0 ? 100 : 20)).fill(.black) }.expect(ink: 400)
    try await Shot(switchedFor: 0.25) { Color.black.clipShape(Bar(animatableData: $0 ? 100 : 20)) }.expect(ink: 400)
    try await Shot(switchedFor: 0.25) { $0 ? AnyShape(Bar(animatableData: 20)) : AnyShape(Circle()) }.expect(ink: 200)
  }

  @Test func aShapeThatOnlyMovesKeepsItsNode() async throws {
    let playback = try await Shot.switching { Circle().trim(to: 0.5).stroke().frame(width: 20).offset(x: $0 ? 30 : 0) }
      .play()
    let (first, later) = (try await playback.displayList(frame: 1), try await playback.displayList(frame: 20))
    #expect(first.root?.node != nil && first.root?.node === later.root?.node)
  }

  @Test(arguments: [Double.nan, .infinity, -.infinity, -5, 0, 1e12])
  func noFigureTraps(figure: Double) async throws {
    let shot = try await Shot(switchedFor: 0.5) { isOn in
      let x = isOn ? figure : 1
      ZStack {
        RoundedRectangle(cornerRadius: x).trim(from: x).stroke(
          style: StrokeStyle(lineWidth: x, dash: [x], dashPhase: x))
        UnevenRoundedRectangle(topLeadingRadius: x).strokeBorder(lineWidth: x).shadow(radius: x, x: x)
        Circle().scale(x).union(Ellipse().rotation(.radians(x))).blur(radius: x).hueRotation(.radians(x))
        Path { $0.addArc(center: .zero, radius: x, startAngle: .zero, endAngle: .radians(x), clockwise: true) }
        RadialGradient(
          colors: [.red.opacity(x), Color(hue: x, saturation: x, brightness: x)], center: .top, startRadius: x,
          endRadius: x
        )
        .rotation3DEffect(.radians(x), axis: (x, 1, 0), perspective: x).contrast(x)
        MeshGradient(
          width: 2, height: 2, points: [[0, 0], [Float(x), 0], [0, 1], [1, 1]], colors: [.red, .red, .red, .blue])
        Shot.blue
      }
    }
    Shot.expect(shot[50, 50], [0, 0, 255])
  }
}
