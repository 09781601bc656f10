import InbetweenGraphics

/// The discs that show where a script's finger is and has been.
struct TouchMarks {
  private static let radius = 22.0
  private static let fadeTime = 0.4

  /// Grey with a light rim, so that it shows on any background.
  private static let disc: DisplayNode = {
    let circle = Figure.ellipse(Rect(x: -radius, y: -radius, width: 2 * radius, height: 2 * radius))
    return DisplayNode(
      .group([
        DisplayItem(.fill(circle, .color(RGBA(hex: 0x80_8080, alpha: 0.45)))),
        DisplayItem(.stroke(circle, Pen(width: 1.5), .color(RGBA(hex: 0xFF_FFFF, alpha: 0.8)))),
      ]))
  }()

  private var finger: CGPoint?
  private var lifted: [(point: CGPoint, time: Time)] = []

  var isFingerDown: Bool { finger != nil }

  mutating func press(at point: CGPoint) { finger = point }

  mutating func lift(at point: CGPoint, time: Time) {
    finger = nil
    lifted.removeAll { (time - $0.time).seconds >= Self.fadeTime }
    lifted.append((point, time))
  }

  func items(at time: Time) -> [DisplayItem] {
    func mark(at point: CGPoint, age: Double) -> DisplayItem {
      let transform = Transform(scale: 1 + 0.4 * age).translated(by: Point(point))
      return DisplayItem(Self.disc, transform: transform, opacity: 1 - age)
    }
    var items = lifted.map { mark(at: $0.point, age: (time - $0.time).seconds / Self.fadeTime) }
    if let finger { items.append(mark(at: finger, age: 0)) }
    return items.filter { $0.opacity > 0 }
  }
}
