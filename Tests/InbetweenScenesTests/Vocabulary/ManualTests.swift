import Foundation
import Inbetween
import Testing

@testable import InbetweenScenes

@MainActor @Suite struct ManualTests {
  @Test func everyYAMLBlockIsAWholeSceneThatPlaysWithoutAWarning() async throws {
    let docs = try FileManager.default.contentsOfDirectory(atPath: projectFolder.appending(path: "docs").path)
    var count = 0
    for page in ["README.md"] + docs.filter({ $0.hasSuffix(".md") }).sorted().map({ "docs/\($0)" }) {
      guard let text = try? String(contentsOf: projectFolder.appending(path: page), encoding: .utf8) else { continue }
      for rest in text.components(separatedBy: "```yaml\n").dropFirst() {
        let block = rest.components(separatedBy: "```")[0]
        let warnings = try await warnings(of: Scene(Array(block.utf8), name: page))
        #expect(warnings == [], "\(page):\n\(block)")
        count += 1
      }
    }
    #expect(count > 5)
  }

  private func warnings(of scene: Scene) async throws -> [String] {
    var movie = scene.movie
    (movie.text, movie.fps) = (.placeholder, 10)
    let playback = try await movie.play()
    _ = try await playback.displayList(frame: playback.frameCount - 1)
    return scene.warnings.map(\.description) + playback.warnings.messages
  }
}
