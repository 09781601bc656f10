import InbetweenGraphics
import Testing

/// That damage is large enough is tested with the rasterizer. These test that it is small.
@Suite struct DamageTests {
  private let block = DisplayNode(.fill(.rect(Rect(width: 10, height: 10)), .color(.black)))

  private func item(_ id: Int, _ x: Double, _ y: Double) -> DisplayItem {
    DisplayItem(block, id: id, transform: Transform(tx: x, ty: y))
  }

  private func list(_ items: DisplayItem...) -> DisplayList {
    DisplayList(width: 300, height: 300, background: .white, root: DisplayItem(.group(items)))
  }

  @Test func aFirstFrameIsAllDamageAndARepeatIsNone() {
    #expect(list().damage(since: nil) == [PixelRect(width: 300, height: 300)])
    let rebuilt = DisplayItem(block.content, transform: Transform(tx: 5, ty: 5))
    #expect(list(rebuilt).damage(since: list(item(0, 5, 5))).isEmpty)
  }

  @Test func aMoveDamagesBothPlacesOnly() {
    let damage = list(item(0, 0, 0), item(1, 200.5, 60)).damage(since: list(item(0, 0, 0), item(1, 100, 60)))
    #expect(
      damage == [PixelRect(x: 100, y: 60, width: 10, height: 10), PixelRect(x: 200, y: 60, width: 11, height: 10)])
  }

  @Test func anInsertionLeavesLaterSiblingsAlone() {
    let damage = list(item(7, 50, 50), item(0, 0, 0), item(1, 99, 99)).damage(
      since: list(item(0, 0, 0), item(1, 99, 99)))
    #expect(damage == [PixelRect(x: 50, y: 50, width: 10, height: 10)])
  }

  @Test func aClipBoundsDamage() {
    func clipped(_ x: Double) -> DisplayList {
      list(DisplayItem(.clip(.rect(Rect(width: 25, height: 99)), item(0, x, 0))))
    }
    #expect(clipped(20).damage(since: clipped(200)) == [PixelRect(x: 20, width: 5, height: 10)])
  }

  @Test func aBackdropSpreadsOnlyNearbyChanges() {
    let glass = DisplayItem(.backdrop(.rect(Rect(width: 100, height: 100)), sigma: 4, nil), id: 1)
    #expect(list(item(0, 200, 0), glass).damage(since: list(glass)).map(\.minX) == [200])
    #expect(list(item(0, 105, 0), glass).damage(since: list(glass)).contains { $0.minX < 105 - 12 })
  }
}
