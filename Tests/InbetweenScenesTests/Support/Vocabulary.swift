@testable import InbetweenScenes

/// Everything in the registry that a scene can write, found by walking it from the top level.
@MainActor struct Vocabulary {
  /// The ways to write each thing: `name`, `call.label`, or `.label` in a mapping with no name of its own.
  private var spellings: [AnyHashable: Set<String>] = [:]
  private var visited: Set<ObjectIdentifier> = []

  init() {
    add(.record(SceneFile.signature))
    add(.calls(Operator.table))
  }

  /// What none of these scenes writes.
  func missing(from scenes: [Node]) -> [String] {
    let written = Set(scenes.flatMap { Self.words(in: $0, under: "") })
    return spellings.values.filter(written.isDisjoint).compactMap { $0.min() }.sorted()
  }

  private static func words(in node: Node, under key: String) -> [String] {
    switch node.content {
    case .scalar(let text): [text]
    case .list(let items): items.flatMap { words(in: $0, under: "") }
    case .map(let entries):
      entries.flatMap { [$0.key, ".\($0.key)", "\(key).\($0.key)"] + words(in: $0.value, under: $0.key) }
    case .missing, .null: []
    }
  }

  private mutating func add(_ notation: Notation) {
    switch notation {
    case .names(let names): for name in names { spellings[name] = [name] }
    case .record(let signature): add(signature, as: "")
    case .calls(let table):
      for signature in table.signatures {
        spellings[signature.name] = [signature.name]
        add(signature, as: signature.name)
      }
    case .view(let table, let extras):
      add(.calls(table))
      add(extras, as: "")
    case .list(let kind, _), .dictionary(let kind), .kind(let kind):
      guard visited.insert(ObjectIdentifier(kind)).inserted else { return }
      for notation in kind.notations { add(notation) }
    case .null, .boolean, .number, .text, .pattern, .anything: break
    }
  }

  /// An argument that several calls share, such as a shape's `fill`, needs to be written with only one of them.
  private mutating func add(_ signature: Signature, as name: String) {
    for argument in signature.arguments {
      spellings[ObjectIdentifier(argument), default: []].insert("\(name).\(argument.label)")
      add(.kind(argument.kind))
    }
  }
}
