/// Respells what only Apple's toolchain understands, line for line, so that an unmodified file compiles here.
struct SourceRewriter {
  /// The type that the filmed `#Preview` becomes.
  static let previewType = "InbetweenPreview"

  /// Modules that InbetweenSwiftUI stands in for. Importing Foundation beside it would bring the real clock back.
  private static let absorbedModules: Set = [
    "Foundation", "Dispatch", "Combine", "UIKit", "CoreGraphics", "QuartzCore", "CoreFoundation", "Darwin", "Glibc",
    "SwiftUICore", "Symbols", "DeveloperToolsSupport", "AudioToolbox", "Inbetween", "InbetweenUI",
    "InbetweenSwiftUI",
  ]

  /// The protocol of an `@Entry`'s key, by the type that it extends.
  private static let entryKeys = ["ContainerValues": "ContainerValueKey", "Transaction": "TransactionKey"]

  private static let adaptor = "@UIApplicationDelegateAdaptor"

  private let file: SwiftFile
  /// The functions of the whole scene, which are never taken for SwiftUI's.
  private let ownFunctions: Set<String>
  private var edits: SourceEdits

  /// `root` is the declaration to film, if it is in this file.
  static func edits(for file: SwiftFile, root: SwiftDeclaration?, ownFunctions: Set<String>) -> SourceEdits {
    var rewriter = SourceRewriter(file: file, ownFunctions: ownFunctions, edits: SourceEdits(file.bytes))
    for declaration in file.declarations { rewriter.rewrite(declaration, isRoot: declaration.tokens == root?.tokens) }
    for index in file.tokens.indices { rewriter.rewriteToken(at: index) }
    return rewriter.edits
  }

  private mutating func rewrite(_ declaration: SwiftDeclaration, isRoot: Bool) {
    guard let body = declaration.body else { return }
    if !isRoot, file.isOnlyARoot(declaration) {
      replace(declaration.tokens.lowerBound...body.upperBound, with: "")
    } else if declaration.keyword == "#Preview" {
      rewritePreview(declaration, body: body)
    } else {
      for member in file.members(of: declaration) where member.modifiers.contains("@Entry") {
        rewriteEntry(member, keyProtocol: Self.entryKeys[declaration.name] ?? "EnvironmentKey")
      }
      for member in file.members(of: declaration) where member.modifiers.contains(Self.adaptor) {
        rewriteAdaptor(member)
      }
      if declaration.modifiers.contains("@Animatable") { addAnimatableData(to: declaration, body: body) }
    }
  }

  /// A preview becomes a view, whose properties are its `@Previewable` declarations.
  private mutating func rewritePreview(_ preview: SwiftDeclaration, body: Range<Int>) {
    replace(preview.header[0]...body.lowerBound - 1, with: "private struct \(Self.previewType): SwiftUI.View {")
    var start = body.lowerBound
    for property in file.declarations(in: body) where property.modifiers.contains("@Previewable") {
      start = endOfStatement(from: property.header[0], within: body)
    }
    edits.insert("\(start == body.lowerBound ? "" : ";") var body: some SwiftUI.View {", at: end(of: start - 1))
    if file[start] == ";" { replace(start...start, with: "") }
    edits.insert("}", at: end(of: body.upperBound))
  }

  /// `@Entry var name: T = value` becomes a key and a computed property.
  private mutating func rewriteEntry(_ entry: SwiftDeclaration, keyProtocol: String) {
    let key = "InbetweenKey_\(entry.name)"
    let last = endOfStatement(from: entry.header[0], within: entry.tokens) - 1
    let hasValue = entry.header.contains { file[$0] == "=" }
    let access = entry.modifiers.intersection(["public", "package"]).joined()
    let start = "\(access) struct \(key): SwiftUI.\(keyProtocol) { \(access) static let defaultValue"
    replace(entry.tokens.lowerBound...entry.header[0] + 1, with: start)
    let property = "var \(entry.name): \(key).Value { get { self[\(key).self] } set { self[\(key).self] = newValue } }"
    edits.insert("\(hasValue ? "" : " = nil") }; \(access) \(property)", at: end(of: last))
  }

  /// The adaptor becomes the delegate itself, whose class is its argument or else the property's type.
  private mutating func rewriteAdaptor(_ property: SwiftDeclaration) {
    guard let attribute = property.tokens.first(where: { file[$0] == Self.adaptor }) else { return }
    let type = file[attribute + 1] == "(" ? file[attribute + 2] : file[property.header[0] + 3]
    let last = endOfStatement(from: property.header[0], within: property.tokens) - 1
    replace(property.tokens.lowerBound...last, with: "let \(property.name) = \(type)()._launched()")
  }

  /// `@Animatable` pairs up the stored properties.
  private mutating func addAnimatableData(to type: SwiftDeclaration, body: Range<Int>) {
    let names = file.members(of: type).filter {
      $0.keyword == "var" && $0.body == nil && $0.modifiers.isDisjoint(with: ["@AnimatableIgnored", "static"])
    }.map(\.name)
    let getter = names.map { "_AnimatableList.item(\($0))" }.joined(separator: ", ")
    let setter = names.enumerated().map { "newValue.write(\($0), to: &\($1))" }.joined(separator: "; ")
    let accessors = "{ get { _AnimatableList([\(getter)]) } set { \(setter) } }"
    edits.insert("var animatableData: _AnimatableList \(accessors);", at: end(of: body.lowerBound - 1))
    if file.conformances(of: type).isDisjoint(with: ["Animatable", "Shape", "InsettableShape", "GeometryEffect"]) {
      edits.insert("; extension \(type.name): SwiftUI.Animatable {}", at: end(of: body.upperBound))
    }
  }

  private mutating func rewriteToken(at index: Int) {
    switch (file[index], file[index + 1], file[index + 2]) {
    case ("import", let module, _)
    where Self.absorbedModules.contains(module) || MissingAPI.frameworks.contains(module):
      // Many a file imports a framework that it never uses. One that does use it is told so by name.
      replace(index + 1...endOfStatement(from: index, within: file.tokens.indices) - 1, with: "SwiftUI")
      if MissingAPI.partialFrameworks.contains(module) { replace(index...index, with: "@_spi(Frameworks) import") }
    case ("PlaygroundPage", ".", "current") where file.tokens[index].startsLine:
      replace(index...endOfStatement(from: index, within: file.tokens.indices) - 1, with: "")
    case ("os", "(", "iOS"), ("canImport", "(", "UIKit"), ("canImport", "(", "Combine"), ("canImport", "(", "SwiftUI"):
      if file[index + 3] == ")", file[index - 1] != "." { replace(index...index + 3, with: "true") }
    case ("os", "(", "Linux"):
      if file[index + 3] == ")", file[index - 1] != "." { replace(index...index + 3, with: "false") }
    case ("@main", _, _), ("@objc", _, _), ("@Previewable", _, _), ("@Animatable", _, _), ("@AnimatableIgnored", _, _):
      replace(index...index, with: "")
    case ("Darwin", ".", _), ("CoreGraphics", ".", _), ("UIKit", ".", _), ("Combine", ".", _):
      if file[index - 1] != "." { replace(index...index, with: "SwiftUI") }
    case ("#selector", "(", _):
      replace(index...index, with: "Selector")
    case (".", let name, "("), (".", let name, "{"):
      guard let text = LeftOutModifiers.replacement(for: name), !ownFunctions.contains(name) else { break }
      replace(index...endOfCall(from: index + 2), with: text)
    default: break
    }
  }

  /// The last token of a call whose arguments open at `start`, trailing closures included.
  private func endOfCall(from start: Int) -> Int {
    var last = file.closing(start) ?? start
    if file[start] == "(", file[last + 1] == "{" { last = file.closing(last + 1) ?? last }
    while file[last] == "}", file[last + 2] == ":", file[last + 3] == "{", let next = file.closing(last + 3) {
      last = next
    }
    return last
  }

  /// The first token after the statement that starts at `start`.
  private func endOfStatement(from start: Int, within range: Range<Int>) -> Int {
    var index = start
    repeat {
      index = (file.closing(index) ?? index) + 1
    } while index < range.upperBound && file[index] != ";"
      && (!file.tokens[index].startsLine || [".", "="].contains(file[index]) || ["=", ":"].contains(file[index - 1]))
    return index
  }

  private func end(of token: Int) -> Int { file.tokens[token].range.upperBound }

  private mutating func replace(_ tokens: ClosedRange<Int>, with text: String) {
    edits.replace(file.tokens[tokens.lowerBound].range.lowerBound..<end(of: tokens.upperBound), with: text)
  }
}
