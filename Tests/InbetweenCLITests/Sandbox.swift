import Foundation
import Synchronization

@testable import InbetweenCLI

/// A temporary folder, and a way to run the command with its streams captured.
final class Sandbox: Sendable {
  struct Result {
    var status: ExitStatus
    var output: String
    var messages: String
  }

  let folder = FileManager.default.temporaryDirectory.appending(path: "inbetween-\(UUID())").path

  /// A black square that a tap, or the timeline, moves 20 points to the right.
  static let scene = """
    size: [60, 20]
    fps: 10
    duration: 1
    state: {x: 0}
    view:
      Rectangle: {}
      modifiers:
        - frame: {width: 10, height: 10}
        - onTapGesture: {set: {x: -20}}
        - offset: {x: $x}
    timeline: [{at: 0.5, set: {x: 20}}]
    """

  init(_ files: [String: String] = [:]) throws {
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    for (name, text) in files { try write(text, to: name) }
  }

  deinit { try? FileManager.default.removeItem(atPath: folder) }

  func write(_ text: String, to name: String) throws {
    let file = URL(filePath: "\(folder)/\(name)")
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(text.utf8).write(to: file)
  }

  func bytes(_ name: String) throws -> [UInt8] { Array(try Data(contentsOf: URL(filePath: "\(folder)/\(name)"))) }

  func names(in name: String = "") throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: "\(folder)/\(name)").sorted()
  }

  /// Runs a line of words. `@` stands for the folder, in the words and in the messages.
  @MainActor func run(_ line: String, isTerminal: Bool = false, environment: [String: String] = [:]) async -> Result {
    let (output, messages) = (Transcript(), Transcript())
    let console = Console(
      environment: environment, isTerminal: isTerminal, writeOutput: { output.add($0) }, writeMessage: messages.add,
      outputIsTerminal: isTerminal)
    let status = await Tool.run(
      line.split(separator: " ").map { $0.replacing("@", with: folder + "/") }.map(String.init), console: console)
    return Result(status: status, output: output.text, messages: messages.text.replacing(folder + "/", with: "@"))
  }
}

/// Everything that was written to a stream.
final class Transcript: Sendable {
  private let written = Mutex("")

  var text: String { written.withLock { $0 } }

  @Sendable func add(_ text: String) { written.withLock { $0 += text } }
}
