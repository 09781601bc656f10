import Foundation
import InbetweenGraphics

/// How a script names the view to tap.
package enum TapTarget: Sendable {
  /// Counts the tappable views in the order in which they are written, from 0.
  case index(Int)
  case label(String)
  case point(CGPoint)
}

extension Stage {
  /// How many views answer to a tap.
  package var tappableCount: Int { tappables.count }

  /// The middle of the first of them.
  package var firstTappablePoint: CGPoint? { tappables.first?.shownCenter }

  /// Returns where the tap landed. If it lands on nothing, the failure lists what can be tapped.
  package func tap(_ target: TapTarget) throws(Failure) -> CGPoint {
    movers.advanceDrawing(to: clock.now)
    let tappables = tappables
    var chosen: GestureBox?
    switch target {
    case .point(let point):
      let responders = responders(at: point)
      guard responders.contains(where: { $0.gesture?.tapsNeeded != nil }) else { break }
      touches.begin(at: point, time: clock.now, responders: responders)
      touches.move(to: point, time: clock.now, isLifted: true)
      return point
    case .index(let index): chosen = tappables.indices.contains(index) ? tappables[index] : nil
    case .label(let label): chosen = Self.innermost(labelled: label, among: tappables)
    }
    guard let chosen else { throw missed(target, among: tappables) }
    let bystanders = chosen.ancestors.compactMap { $0 as? GestureBox }.filter { $0.precedence == .simultaneous }
    let point = chosen.shownCenter
    touches.begin(at: point, time: clock.now, responders: [chosen] + bystanders, tapCount: chosen.gesture?.tapsNeeded)
    touches.move(to: point, time: clock.now, isLifted: true)
    return point
  }

  /// Puts a finger down, and returns whether any gesture is there to follow it.
  package func press(at point: CGPoint) -> Bool {
    movers.advanceDrawing(to: clock.now)
    let responders = responders(at: point)
    touches.begin(at: point, time: clock.now, responders: responders)
    touches.move(to: point, time: clock.now, isLifted: false)
    return responders.contains { $0.gesture != nil }
  }

  package func moveFinger(to point: CGPoint, lifting: Bool) {
    touches.move(to: point, time: clock.now, isLifted: lifting)
  }

  private func responders(at point: CGPoint) -> [GestureBox] {
    var responders: [GestureBox] = []
    return root?.hit(point, responders: &responders) == true ? responders : []
  }

  private var tappables: [GestureBox] {
    func find(in box: Box) -> [GestureBox] {
      if (box as? HitTestingBox)?.isEnabled == false || (box as? OpacityBox)?.isVisibleAtRest == false { return [] }
      let inside = box.children.flatMap(find)
      guard let own = box as? GestureBox, own.gesture?.tapsNeeded != nil else { return inside }
      // A gesture beside a button's own is part of the same target.
      if own.precedence == .simultaneous, inside.contains(where: { $0.core === own.core }) { return inside }
      return inside + [own]
    }
    return root.map(find) ?? []
  }

  /// Prefers the exact label to one in another letter case. Inner views come first.
  private static func innermost(labelled label: String, among boxes: [GestureBox]) -> GestureBox? {
    boxes.first { $0.labels.contains(label) }
      ?? boxes.first { $0.labels.contains { $0.lowercased() == label.lowercased() } }
  }

  private func missed(_ target: TapTarget, among tappables: [GestureBox]) -> Failure {
    func number(_ value: Double) -> String { String(format: "%g", value) }
    let sought =
      switch target {
      case .index(let index): index == 0 ? "nothing to tap" : "no tappable view number \(index)"
      case .label(let label): "nothing tappable labelled \"\(label)\""
      case .point(let point): "nothing tappable at \(number(point.x)),\(number(point.y))"
      }
    let shown = 20
    var lines = tappables.prefix(shown).enumerated().map { index, box in
      let name = box.labels.first.map { "\"\($0)\"" } ?? "a view with no text"
      return "  \(index): \(name) at \(number(box.shownCenter.x)),\(number(box.shownCenter.y))"
    }
    if tappables.count > shown { lines.append("  and \(tappables.count - shown) more") }
    let choices =
      lines.isEmpty ? "no view answers to a tap then" : "these can be tapped:\n" + lines.joined(separator: "\n")
    return Failure(.input, "the tap at \(number(clock.now.seconds)) s finds \(sought); \(choices)")
  }
}

extension GestureBox {
  /// The names given to the view, inside or outside the gesture, and then its texts.
  fileprivate var labels: [String] {
    var found = [nearestSlot?.content.trait(TapLabel.self)].compactMap { $0 }
    forEachBox { box in
      if let label = (box as? LeafBox)?.label ?? box.slot?.content.trait(TapLabel.self) { found.append(label) }
    }
    return found
  }

  /// The middle of what it draws, which effects inside it may have moved from its frame.
  fileprivate var shownCenter: CGPoint {
    let core = core
    return CGPoint(core.shownTransform.apply(to: Rect(core.shownFrame).center))
  }
}
