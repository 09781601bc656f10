/// A declaration or a `#Preview`, as far as its tokens show.
struct SwiftDeclaration {
  /// `struct`, `var`, `#Preview` and so on.
  let keyword: String
  /// What it declares or extends. For an initialiser it is the first label, and for a preview its title.
  let name: String
  /// Its attributes and modifiers, such as `@State` and `static`.
  let modifiers: Set<String>
  /// All of its tokens.
  let tokens: Range<Int>
  /// The outermost tokens from the keyword up to its body.
  let header: [Int]
  /// The tokens between its braces.
  let body: Range<Int>?

  var isType: Bool { ["struct", "class", "enum", "actor", "protocol"].contains(keyword) }
  var isProperty: Bool { keyword == "let" || keyword == "var" }
}

extension SwiftFile {
  private static let keywords: Set = [
    "struct", "class", "enum", "actor", "protocol", "extension", "typealias", "func", "init", "deinit", "subscript",
    "let", "var", "case", "import", "operator", "#Preview", "#if", "#elseif", "#else", "#endif",
  ]
  private static let modifiers: Set = [
    "private", "fileprivate", "internal", "package", "public", "open", "static", "final", "lazy", "weak", "unowned",
    "mutating", "nonisolated", "override", "required", "convenience", "indirect", "prefix", "postfix", "infix",
  ]

  /// The declarations that lie directly in a range of tokens.
  func declarations(in range: Range<Int>) -> [SwiftDeclaration] {
    var found: [SwiftDeclaration] = []
    var (start, keyword): (Int?, Int?) = (nil, nil)
    for index in outermost(in: range) {
      let isKeyword = Self.keywords.contains(self[index])
      guard isKeyword || Self.modifiers.contains(self[index]) || self[index].hasPrefix("@") else { continue }
      if let first = start, let word = keyword {
        guard tokens[index].startsLine || [";", "}"].contains(self[index - 1]) else { continue }
        found.append(declaration(first..<index, keyword: word))
        (start, keyword) = (nil, nil)
      }
      start = start ?? index
      if isKeyword { keyword = index }
    }
    if let start, let keyword { found.append(declaration(start..<range.upperBound, keyword: keyword)) }
    return found
  }

  private func declaration(_ range: Range<Int>, keyword: Int) -> SwiftDeclaration {
    let parts = outermost(in: keyword..<range.upperBound)
    let brace = parts.first { self[$0] == "{" }
    let name =
      switch (self[keyword], self[keyword + 1]) {
      case ("#Preview", "(") where keyword + 2 < tokens.count && tokens[keyword + 2].isString:
        String(self[keyword + 2].dropFirst().dropLast())
      case ("#Preview", _): ""
      case ("init", _): parts.first { self[$0] == "(" }.map { self[$0 + 1] } ?? ""
      default: self[keyword + 1]
      }
    return SwiftDeclaration(
      keyword: self[keyword], name: name,
      modifiers: Set(outermost(in: range.lowerBound..<keyword).map { self[$0] }), tokens: range,
      header: Array(parts.prefix { $0 != brace }), body: brace.flatMap { open in closing(open).map { open + 1..<$0 } })
  }

  /// What a type or an extension declares.
  func members(of declaration: SwiftDeclaration) -> [SwiftDeclaration] {
    declaration.isType || declaration.keyword == "extension" ? declaration.body.map(declarations) ?? [] : []
  }

  /// The protocols that a type or an extension lists.
  func conformances(of declaration: SwiftDeclaration) -> Set<String> {
    guard declaration.isType || declaration.keyword == "extension" else { return [] }
    var words = declaration.header.map { self[$0] }.prefix { $0 != "where" }.dropFirst(2)
    if words.first == "<", let end = words.lastIndex(of: ">") { words = words[end...] }
    return Set(words.drop { $0 != ":" }.dropFirst())
  }

  /// Whether `Name()` makes the type.
  func needsNoArguments(_ type: SwiftDeclaration) -> Bool {
    guard !type.header.contains(where: { self[$0] == "<" }) else { return false }
    let members = members(of: type)
    let initialisers = members.filter { $0.keyword == "init" }
    return initialisers.isEmpty ? !members.contains(where: needsValue) : initialisers.contains(where: takesNothing)
  }

  private func needsValue(_ member: SwiftDeclaration) -> Bool {
    let words = member.header.map { self[$0] }.filter { $0 != ";" }
    let wrappers = member.modifiers.filter { $0.hasPrefix("@") }
    guard member.isProperty, !member.modifiers.contains("static"), !words.contains("=") else { return false }
    if let body = member.body, !["didSet", "willSet"].contains(self[body.lowerBound]) { return false }
    if !wrappers.isDisjoint(with: ["@Binding", "@ObservedObject", "@Bindable"]) { return true }
    guard wrappers.isSubset(of: ["@State", "@StateObject", "@ViewBuilder", "@GestureState"]) else { return false }
    return member.keyword == "let" || !["?", "!"].contains(words.last)
  }

  private func takesNothing(_ initialiser: SwiftDeclaration) -> Bool {
    guard let open = initialiser.header.first(where: { self[$0] == "(" }), let close = closing(open) else {
      return false
    }
    let words = outermost(in: open + 1..<close).map { self[$0] }
    return words.count { $0 == ":" } <= words.count { $0 == "=" }
  }
}
