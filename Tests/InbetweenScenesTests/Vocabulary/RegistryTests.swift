import Foundation
import Inbetween
import Testing

@testable import InbetweenScenes

@MainActor @Suite struct RegistryTests {
  @Test func theReferencePageIsCurrent() throws {
    let page = try String(contentsOf: projectFolder.appending(path: "docs/scene-reference.md"), encoding: .utf8)
    let isCurrent = page == SceneReference.text + "\n"
    #expect(isCurrent, "Run: swift run inbetween schema --markdown > docs/scene-reference.md")
  }

  @Test func everyLinkOnTheReferencePageHasItsHeading() {
    let page = SceneReference.text
    let anchors = page.matches(of: /\n#+ (.+)/).map { $0.1.lowercased().replacing(" ", with: "-") }
    #expect(Set(page.matches(of: /\]\(#(.+?)\)/).map { String($0.1) }).subtracting(anchors) == [])
    #expect(Set(anchors).count == anchors.count)
  }

  @Test func everyReferenceInTheSchemaIsDefined() throws {
    let text = try SceneSchema.text()
    let schema = try #require(try JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any])
    let definitions = try #require(schema["$defs"] as? [String: Any])
    #expect(Set(text.matches(of: /#\/\$defs\/([^"]+)/).map { String($0.1) }) == Set(definitions.keys))
  }

  @Test func namesAndLabelsDifferInMoreThanCase() {
    for table in [Table.views, Table.modifiers, Operator.table] as [AnyTable] {
      #expect(Set(table.signatures.map(\.name.folded)).count == table.signatures.count)
      for signature in table.signatures {
        #expect(Set(signature.arguments.map(\.label.folded)).count == signature.arguments.count, "\(signature.name)")
      }
    }
  }

  @Test func everyViewAndModifierCanBeWrittenAndDrawn() async throws {
    var random = RandomScene(seed: 1, isWild: false)
    let rows =
      Table.views.signatures.map { ($0, "{", "}") }
      + Table.modifiers.signatures.map { ($0, "{Text: Hi, modifiers: [", "]}") }
    for (signature, before, after) in rows {
      // Some choices of arguments do not go together.
      var scene: Scene?
      for _ in 0..<40 where scene == nil {
        let call = random.call(signature, depth: 1)
        scene = try? Scene(random.scene(before + call + after))
      }
      var movie = try #require(scene, "\(signature.name)").movie
      movie.text = .placeholder
      await #expect(throws: Never.self, "\(signature.name)") { _ = try await movie.frame(at: 0.2) }
    }
  }

  @Test(arguments: [false, true])
  func randomScenesAreDrawnOrRefused(isWild: Bool) async throws {
    var drawn = 0
    for seed in 0..<UInt64(300) {
      var random = RandomScene(seed: seed, isWild: isWild)
      let view = random.view(depth: 3)
      do {
        var movie = try Scene(random.scene(view)).movie
        movie.text = .placeholder
        for try await frame in movie.frames { #expect(frame.width == 48) }
        drawn += 1
      } catch let refused as SceneError {
        #expect(refused.diagnostics.allSatisfy { $0.place.hasPrefix("s:") && !$0.message.contains("not known") })
      } catch is MovieError {}
    }
    #expect(drawn > 60)
  }
}
