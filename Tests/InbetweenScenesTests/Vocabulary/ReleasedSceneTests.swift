import Foundation
import Inbetween
import Testing

@testable import InbetweenScenes

/// The scene files in `Tests/Fixtures`, by their paths from there.
private let releasedScenes: [String] = {
  let paths = FileManager.default.subpaths(atPath: fixtures) ?? []
  return paths.filter { Syntax(path: $0) != nil && !$0.contains(".xcassets") }.sorted()
}()

private let fixtures = projectFolder.appending(path: "Tests/Fixtures").path

@MainActor @Suite struct ReleasedSceneTests {
  private func frames(of name: String) async throws -> [Frame] {
    let scene = try Scene(contentsOf: "\(fixtures)/\(name)")
    #expect(scene.warnings == [])
    var (movie, frames) = (scene.movie, [Frame]())
    movie.text = .placeholder
    for try await frame in movie.frames { frames.append(frame) }
    return frames
  }

  @Test(arguments: releasedScenes.filter { $0.hasSuffix(".yaml") })
  func playsToItsEndAndItsJSONDrawsTheSame(name: String) async throws {
    let (yaml, json) = (try await frames(of: name), try await frames(of: name.replacing(".yaml", with: ".json")))
    let areEqual = yaml == json
    #expect(areEqual && yaml.last?.inked != nil)
  }

  @Test(arguments: [Syntax.yaml, .json]) func togetherTheyWriteEveryKeyAndName(syntax: Syntax) throws {
    let scenes = try releasedScenes.filter { Syntax(path: $0) == syntax }.map {
      try Node(reading: String(contentsOfFile: "\(fixtures)/\($0)", encoding: .utf8), as: syntax)
    }
    #expect(Vocabulary().missing(from: scenes) == [], "Add a scene to the fixtures of the coming release.")
    #expect(Vocabulary().missing(from: []).count > 400)
  }
}
