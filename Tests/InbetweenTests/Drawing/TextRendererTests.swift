import Foundation
import Inbetween
import Testing

@MainActor @Suite struct TextRendererTests {
  private struct Marked: TextAttribute {}

  /// Puts an upright bar at the left end of each marked glyph, moved to the right.
  private struct Bars: TextRenderer {
    var animatableData = 0.0

    func draw(layout: Text.Layout, in context: inout GraphicsContext) {
      for run in layout.joined() where run[Marked.self] != nil {
        for glyph in run {
          let x = glyph.typographicBounds.rect.minX + animatableData
          context.fill(Path(CGRect(x: x, y: -100, width: 5, height: 300)), with: .color(.black))
        }
      }
    }
  }

  private struct Plain: TextRenderer {
    func draw(layout: Text.Layout, in context: inout GraphicsContext) {
      for glyph in layout.joined().joined() { context.draw(glyph) }
    }
  }

  /// Without a font each of these characters is 12 wide, so the text starts at 32.
  private func word(_ text: Text) -> some View {
    text.font(.system(size: 20, design: .monospaced)).redacted(reason: .placeholder)
  }

  @Test func aRendererSeesMarkedRunsAndAnimates() async throws {
    let text = Text("a") + Text("bc").customAttribute(Marked())
    let shot = try await Shot(switchedFor: 0.5) { word(text).textRenderer(Bars(animatableData: $0 ? 20 : 0)) }
    #expect(shot.leftEdge == 54)
    shot.expect(ink: 1000)
  }

  @Test func drawingEachGlyphGivesTheText() async throws {
    let plain = try await Shot { word(Text("a")) }
    let rendered = try await Shot { word(Text("a")).textRenderer(Plain()) }
    #expect(plain.ink > 10)
    rendered.expect(ink: plain.ink, within: 0.1)
  }
}
