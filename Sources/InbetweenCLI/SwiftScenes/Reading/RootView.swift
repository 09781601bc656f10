import InbetweenGraphics
import InbetweenScenes

/// The declaration that a movie films.
struct RootView {
  enum Kind { case preview, provider, app, view }

  let kind: Kind
  /// Which of the project's files holds it.
  let file: Int
  let declaration: SwiftDeclaration

  private var name: String { declaration.name }

  /// Takes the named one. Without a name: the first preview, the app, `ContentView`, or the only view that will do.
  static func choose(named wanted: String?, in files: [SwiftFile]) throws(Failure) -> RootView {
    let all = files.indices.flatMap { candidates(in: files, file: $0) }
    let usable = all.filter { $0.kind != .view || files[$0.file].needsNoArguments($0.declaration) }
    if let wanted {
      if let root = usable.first(where: { $0.name == wanted }) { return root }
      guard !all.contains(where: { $0.name == wanted }) else { throw needsArguments([wanted]) }
      let advice = Suggestion.advice(for: wanted, among: usable.map(\.name).filter { !$0.isEmpty })
      throw Failure(.input, "there is no view or preview named '\(wanted)'. \(advice ?? "")")
    }
    let own = usable.filter { $0.file == 0 }
    let root =
      own.first { $0.kind == .preview || $0.kind == .provider } ?? own.first { $0.kind == .app }
      ?? own.first { $0.name == "ContentView" } ?? (own.count == 1 ? own[0] : nil)
    if let root { return root }
    if !own.isEmpty {
      let names = Suggestion.alternatives(own.map(\.name))
      throw Failure(.input, "there are several views and no preview. Choose one with --view: \(names).")
    }
    let others = all.filter { $0.file == 0 }.map(\.name)
    throw others.isEmpty ? Failure(.input, "there is no view to film. Add a #Preview.") : needsArguments(others)
  }

  private static func needsArguments(_ names: [String]) -> Failure {
    let subject = names.count == 1 ? "\(names[0]) needs" : "\(names.joined(separator: ", ")) all need"
    return Failure(.input, "\(subject) arguments. Add a preview that gives them: #Preview { \(names[0])(...) }")
  }

  private static func candidates(in files: [SwiftFile], file index: Int) -> [RootView] {
    let file = files[index]
    return file.declarations.compactMap { declaration in
      guard declaration.keyword != "#Preview" else {
        return declaration.body == nil ? nil : RootView(kind: .preview, file: index, declaration: declaration)
      }
      guard declaration.isType, declaration.keyword != "protocol" else { return nil }
      let protocols = Set(file.declarations.filter { $0.name == declaration.name }.flatMap(file.conformances))
      let kinds: KeyValuePairs<String, Kind> = ["PreviewProvider": .provider, "App": .app, "View": .view]
      return kinds.first { protocols.contains($0.key) }.map {
        RootView(kind: $0.value, file: index, declaration: declaration)
      }
    }
  }
}

extension SwiftFile {
  /// Whether a declaration is a preview or an app that nothing else in the file refers to.
  func isOnlyARoot(_ declaration: SwiftDeclaration) -> Bool {
    if declaration.keyword == "#Preview" { return declaration.body != nil }
    return declaration.isType && !conformances(of: declaration).isDisjoint(with: ["PreviewProvider", "App"])
      && tokens.count { $0.text == declaration.name } == 1
  }
}
