import Foundation
import Inbetween
import InbetweenGraphics

/// The top level of a scene file.
@MainActor enum SceneFile {
  static let version = 1

  private static let versionNumber = Argument(optional: "version", .integer(in: 1...version))
  private static let size = Argument(optional: "size", .size)
  private static let scale = Argument("scale", .number(in: 0.001...1000), default: "1")
  private static let fps = Argument(optional: "fps", .number(in: 0.001...Limits.framesPerSecond))
  private static let duration = Argument(optional: "duration", .time)
  private static let background = Argument(optional: "background", .color)
  private static let appearance = Argument(optional: "appearance", .appearance)
  private static let state = definitions("state", of: Kind.data)
  private static let components = definitions("components", of: Component.kind)
  private static let transitions = definitions("transitions", of: Kind.transition)
  private static let view = Argument("view", .view)
  private static let timeline = Argument(optional: "timeline", Timeline.steps)
  /// Where an editor finds the schema. It means nothing here.
  private static let schema = AnyArgument(label: "$schema", kind: Kind.text, isRequired: false)

  static let signature = Signature(
    "the scene", "",
    [
      versionNumber, size, scale, fps, duration, background, appearance, state, components, transitions, view, timeline,
      schema,
    ])

  private static func definitions(_ label: String, of kind: AnyKind) -> Argument<[Node.Entry]?> {
    let form = Form<[Node.Entry]>(.dictionary(kind)) { node, _ in node.entries.map(Value.constant) }
    return Argument(
      optional: label, Kind("mapping from names to \(kind.name)s", forms: [form]) { $0.takesExpressions = false })
  }

  /// Nil if there are faults, which the compiler then holds.
  static func compile(_ root: Node, overrides: [String], in context: Context) -> Movie? {
    guard let call = match(root, in: context) else { return nil }
    let compiler = context.compiler
    func entries(_ argument: Argument<[Node.Entry]?>) -> [Node.Entry] { (try? call[argument](.empty)) ?? [] }

    let initialState = InitialState.declare(entries(state), overrides: overrides, in: context)
    let (ownTransitions, ownComponents) = (
      entries(transitions), entries(components).compactMap { Component($0, in: context) }
    )
    for entry in ownTransitions { compiler.transitions[entry.key] = entry.value }
    for component in ownComponents { compiler.components[component.name] = component }

    let (content, steps) = (call[view], call[timeline])
    let settings = context.combine(
      call[size], call[scale], call[fps], call[duration], call[background], call[appearance], call[versionNumber],
      at: root.position
    ) { size, scale, fps, duration, background, appearance, _ in (size, scale, fps, duration, background, appearance) }
    for component in ownComponents { component.checkIfUnused(in: context) }
    for entry in ownTransitions where !compiler.usedDefinitions.contains(entry.value.position) {
      _ = context.expand(entry.value, named: entry.key, as: .transition, at: entry.position)
    }
    compiler.runChecks()

    guard let (size, scale, fps, duration, background, appearance) = context.initial(settings) else { return nil }
    checkLimits(size: size, scale: scale, frames: duration.map { $0 * (fps ?? 50) }, call)
    guard let script = context.initial(steps) else { return nil }
    let reporter = LateFaults(file: compiler.file, overrides: overrides)
    var movie = Movie(
      size: size, scale: scale, fps: fps, duration: duration, state: initialState,
      script: (script ?? []).map { $0(reporter) }
    ) { SceneView(content: content, state: $0, reporter: reporter) }
    (movie.background, movie.appearance, movie.resourceFolders) = (background, appearance, [compiler.folder])
    return movie
  }

  private static func match(_ root: Node, in context: Context) -> Call? {
    guard let entries = root.entries else {
      let fix = "It needs at least 'view:', as in 'view: {Text: Hello}'."
      context.report(Fault("a scene is a mapping, not \(root.summary)", at: root.position, fix: fix))
      return nil
    }
    // A later version may have keys that would all be faults here.
    if let node = root[builtIn: "version"], let number = node.text.flatMap(Numeral.integer), number > version {
      let message = "this scene is version \(number), and this Inbetween reads up to version \(version)"
      context.report(Fault(message, at: node.position, fix: "Update Inbetween."))
      return nil
    }
    var call = Call(signature: signature, position: root.position, context: context)
    for entry in entries {
      if Table.views.has(entry.key) || entry.key.names("modifiers") {
        context.report(
          Fault("\(entry.key.quoted) is outside the view", at: entry.position, fix: "Indent it under 'view:'."))
        call.isUnderstood = false
      } else {
        signature.assign(entry, among: entries, to: &call)
      }
    }
    signature.requireArguments(of: call)
    return call
  }

  /// The movie checks these too, once options have had their say, but it cannot tell where they were written.
  private static func checkLimits(size: CGSize?, scale: Double, frames: Double?, _ call: Call) {
    func refuse(_ argument: AnyArgument, _ message: String) {
      call.context.report(Fault(message, at: call.node(for: argument)?.position ?? call.position))
    }
    if let size {
      let (width, height) = ((size.width * scale).rounded(), (size.height * scale).rounded())
      if min(width, height) < 1 {
        refuse(Self.size, "the canvas is less than one pixel across")
      } else if max(width, height) > Double(Limits.pixelsPerSide) {
        refuse(Self.size, "the canvas passes the limit of \(Limits.pixelsPerSide.grouped) pixels a side")
      } else if width * height > Double(Limits.pixels) {
        refuse(Self.size, "the canvas passes the limit of \(Limits.pixels >> 20) megapixels")
      }
    }
    if let frames, frames.rounded() > Double(Limits.frames) {
      refuse(duration, "this duration passes the limit of \(Limits.frames.grouped) frames")
    }
  }
}
