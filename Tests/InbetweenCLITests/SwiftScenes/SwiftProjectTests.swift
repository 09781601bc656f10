import Foundation
import InbetweenGraphics
import Testing

@testable import InbetweenCLI

@Suite struct SwiftProjectTests {
  @Test func aFolderGivesOnlyWhatTheSceneNeeds() throws {
    let box = try Sandbox([
      "Scene.swift": "#Preview { Card().shiny() }",
      "App/Card.swift": "struct Card: View { let model = Model() }\n#Preview { Unused() }",
      "App/Deep/Model.swift": "struct Model {}",
      "App/Shiny.swift": "extension View { func shiny() -> some View { self } }",
      "App/Dull.swift": "extension View { func dull() -> some View { self } }",
      "App/Unused.swift": "import MapKit\nstruct Unused {}",
      "App/Private.swift": "private struct Card {}",
    ])
    let project = try SwiftProject(scene: box.folder + "/Scene.swift", sources: [box.folder])
    let names = project.files.map { $0.path.dropFirst(box.folder.count) }
    #expect(names.sorted() == ["/App/Card.swift", "/App/Deep/Model.swift", "/App/Shiny.swift", "/Scene.swift"])
  }

  @Test func thePreludeNamesOnlyTheAssetsInUse() throws {
    let box = try Sandbox([
      "Scene.swift": "#Preview { Color.brand }",
      "A.xcassets/Brand.colorset/Contents.json": "{}", "A.xcassets/Other.colorset/Contents.json": "{}",
      "A.xcassets/AccentColor.colorset/Contents.json": #"{"colors": [{"idiom": "universal"}]}"#,
    ])
    let project = try SwiftProject(scene: box.folder + "/Scene.swift", sources: [])
    let prelude = GeneratedCode.prelude(for: project)
    #expect(prelude.contains("\"Brand\""))
    #expect(!prelude.contains("Other"))
    #expect(!project.hasAccentColor)
  }

  @Test func theCacheKeyDependsOnEveryByteAndEveryBoundary() throws {
    let box = try Sandbox()
    let cache = try CompileCache(environment: ["XDG_CACHE_HOME": box.folder])
    let inputs: [[[UInt8]]] = [[[1, 2], [3]], [[1], [2, 3]], [[1, 2], [4]], [[1, 2, 3]], [[1, 2], [3]]]
    #expect(Set(inputs.map(cache.library)).count == 4)
  }

  @Test func aCacheThatOthersCanWriteIsNotUsed() throws {
    let box = try Sandbox(["open/inbetween/file": ""])
    chmod(box.folder + "/open/inbetween", 0o777)
    let cache = try CompileCache(environment: ["XDG_CACHE_HOME": box.folder + "/open", "TMPDIR": box.folder])
    #expect(cache.folder == "\(box.folder)/inbetween-\(getuid())")
  }

  @MainActor @Test func withNoCompilerTheMachineIsAtFault() async throws {
    let box = try Sandbox(["A.swift": "#Preview { Circle() }"])
    let result = await box.run("render @A.swift -o @a.png", environment: ["PATH": box.folder])
    #expect(result.status.rawValue == 3)
    #expect(result.messages.contains("swiftc is not on PATH"))
    #expect(try box.names() == ["A.swift"])
  }
}
