import Testing

@testable import InbetweenScenes

/// A preview loads its scene again on every save.
@MainActor @Suite struct LifetimeTests {
  @Test func aSceneWithLocalNamesIsFreed() throws {
    let text = "state: {rows: [1, 2]}\nview: {VStack: [ForEach: {data: $rows, as: row, content: {Text: $row}}]}"
    weak var survivor: Compiler?
    do {
      let file = SourceFile(name: "s", bytes: Array(text.utf8))
      let compiler = Compiler(file: file, folder: ".")
      _ = SceneFile.compile(try Syntax.read(file, as: .yaml), overrides: [], in: Context(compiler))
      compiler.finish()
      #expect(compiler.faults.isEmpty)
      survivor = compiler
    }
    #expect(survivor == nil)
  }
}
