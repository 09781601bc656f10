import Foundation

/// The files that the compiler sees, and the way back from a place in them to the user's own.
struct SceneSources: Sendable {
  struct Unit: Sendable {
    /// Unique in the scene. It is the original's name where possible, since traps print it.
    let name: String
    let text: [UInt8]
    fileprivate let origin: (path: String, edits: SourceEdits)?
  }

  /// A place in one of the user's files.
  struct Place: Hashable {
    /// `FILE:LINE:COLUMN`.
    let description: String
    /// The line, with a caret beneath it.
    let excerpt: String
  }

  private(set) var units: [Unit] = []

  init(_ project: SwiftProject, root: RootView) {
    let functions = Set(
      project.files.flatMap { file in file.tokens.indices.filter { file[$0 - 1] == "func" }.map { file[$0] } })
    for (index, file) in project.files.enumerated() {
      let edits = SourceRewriter.edits(
        for: file, root: index == root.file ? root.declaration : nil, ownFunctions: functions)
      let ending = index == root.file ? GeneratedCode.entry(for: root, hasAccentColor: project.hasAccentColor) : ""
      let stem = URL(fileURLWithPath: file.path).deletingPathExtension().lastPathComponent
      add(stem, text: edits.result + ending.utf8, origin: (file.path, edits))
    }
    add("InbetweenPrelude", text: Array(GeneratedCode.prelude(for: project).utf8), origin: nil)
  }

  private mutating func add(_ stem: String, text: [UInt8], origin: (path: String, edits: SourceEdits)?) {
    // The compiler gives `main.swift` a meaning, and its messages are split at colons and line ends.
    var name = String(stem.map { $0 == ":" || $0.isNewline ? "_" : $0 })
    while name == "main" || units.contains(where: { $0.name == name + ".swift" }) { name += "_" }
    units.append(Unit(name: name + ".swift", text: text, origin: origin))
  }

  /// Where the user wrote what the compiler saw at a place. Generated code has no such place.
  func place(inUnit path: some StringProtocol, line: Int, column: Int) -> Place? {
    let name = URL(fileURLWithPath: String(path)).lastPathComponent
    guard let origin = units.first(where: { $0.name == name })?.origin,
      let (bytes, column) = origin.edits.original(line: line, column: column)
    else { return nil }
    let text = String(decoding: bytes.filter { $0 != UInt8(ascii: "\r") }, as: UTF8.self)
    let lead = String(decoding: bytes.prefix(column - 1), as: UTF8.self)
    let margin = String(lead.map { $0 == "\t" ? "\t" : " " })
    return Place(description: "\(origin.path):\(line):\(lead.count + 1)", excerpt: "\(text)\n\(margin)^")
  }
}
