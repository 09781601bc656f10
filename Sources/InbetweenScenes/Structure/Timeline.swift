import Foundation
import Inbetween

/// The `timeline`: changes to the state, and touches, each at its time.
@MainActor enum Timeline {
  typealias Event = Movie.Event<[Node]>
  typealias Step = (LateFaults) -> Event

  static let steps = Kind<Step>(
    "step",
    "A time, and one action or touch. A step with `animation` is `withAnimation`; without, a plain assignment.",
    forms: [
      Form(.record(row.signature)) { node, context in
        node.entries == nil ? nil : row.call(node, at: node.position, in: context)
      }
    ]
  ) { $0.takesExpressions = false }.list

  private static let time = Argument("at", .time)
  private static let touches = [
    Argument(optional: "tap", tap), Argument(optional: "drag", drag), Argument(optional: "longPress", longPress),
  ]

  private static let row = Row<Step>("a step", "", arguments: [time] + touches + Actions.arguments) { call in
    let (time, verb) = (call[time], call.only(of: Edits.verbs as [AnyArgument] + touches))
    if let edit = Edits.verbs.first(where: { $0 === verb }) {
      let (action, summary) = (Actions.compile(edit, call).map(Optional.some), summary(of: edit, in: call))
      return time.map { time in
        { reporter in
          .perform(at: time, summary: summary) { Scope(Scope.Play(state: $0, fail: reporter.fail)).perform(action) }
        }
      }
    }
    guard let touch = touches.first(where: { $0 === verb }) else { return .unknown }
    if let idle = Actions.arguments.first(where: call.has) {
      return call.refuse(
        "a \(touch.label) has no '\(idle.label)'", fix: "Put it in the action of the view that is touched.")
    }
    return call.context.combine(time, call[touch], at: call.position) { time, touch in
      { _ in touch?(time) ?? .tap(at: time) }
    }
  }

  /// How a preview lists the step, such as "toggle shown".
  private static func summary(of verb: AnyArgument, in call: Call) -> String {
    let node = call.node(for: verb)
    let names =
      node?.text
      ?? (verb.label == "set" ? node?.entries?.map(\.key).joined(separator: ", ") : node?[builtIn: "list"]?.text)
    return "\(verb.label) \(names ?? "")"
  }

  private typealias Touch = (Double) -> Event

  private static let tap = Kind<Touch>(
    "tap", "A label, a point, or a position among the tappable views, from 0. `{}` taps the first of them.",
    forms: [
      .kind(.text) { label in { .tap(label, at: $0) } },
      .record(
        Row<Touch>("tap", "", Argument(optional: "label", .text), Argument(optional: "index", .index)) { label, index in
          { time in label.map { .tap($0, at: time) } ?? index.map { .tap(index: $0, at: time) } ?? .tap(at: time) }
        }
        .exclusive(["label"], ["index"])),
      .kind(.point) { point in { .tap(point: point, at: $0) } },
    ])

  private static let drag = Kind<Touch>(
    "drag", "Presses at one point, moves to another and lets go.",
    forms: [
      .record(
        Row("drag", "", Argument("from", .point), Argument("to", .point), Argument("duration", .time, default: "0.5")) {
          start, end, duration in { .drag(from: start, to: end, at: $0, duration: duration) }
        })
    ])

  private static let longPress = Kind<Touch>(
    "long press", "Presses at a point, waits and lets go.",
    forms: [
      .record(
        Row("longPress", "", Argument("point", .point), Argument("duration", .time, default: "0.6")) {
          point, duration in
          { .longPress(point: point, at: $0, duration: duration) }
        })
    ])
}
