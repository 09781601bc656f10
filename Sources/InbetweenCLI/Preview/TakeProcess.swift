import Foundation
import InbetweenGraphics

/// A take being rendered by a child process, where a Swift scene can trap or hang without harming the server.
@MainActor struct TakeProcess {
  /// Private to this user, and the caller's to remove.
  let folder: String
  private let process = Process()

  /// Of the child's messages, only the end is kept.
  private static let mostMessageBytes: UInt64 = 32 << 10

  /// `words` are the scene and its options.
  init(words: [String]) throws(Failure) {
    folder = FileManager.default.temporaryDirectory.appending(path: "inbetween-preview-\(UUID())").path
    do {
      try FileManager.default.createDirectory(
        atPath: folder, withIntermediateDirectories: false, attributes: [.posixPermissions: 0o700])
      try Data().write(to: log)
      let messages = try FileHandle(forWritingTo: log)
      defer { try? messages.close() }
      process.executableURL = Bundle.main.executableURL
      process.arguments = [Command.previewFrames.name, "--\(Option.takeFolder.name)", folder] + words
      (process.standardInput, process.standardOutput, process.standardError) = (
        FileHandle.nullDevice, messages, messages
      )
      try process.run()
    } catch {
      try? FileManager.default.removeItem(atPath: folder)
      throw Failure(.machine, "cannot start rendering in \(folder): \(error.localizedDescription)")
    }
  }

  private var log: URL { URL(filePath: "\(folder)/messages.txt") }

  var isRunning: Bool { process.isRunning }

  /// What it printed: errors, warnings and the scene's own output.
  var messages: String {
    guard let file = try? FileHandle(forReadingFrom: log), let size = try? file.seekToEnd() else { return "" }
    try? file.seek(toOffset: size - min(size, Self.mostMessageBytes))
    return String(decoding: (try? file.readToEnd()) ?? Data(), as: UTF8.self).trimmingCharacters(in: .newlines)
  }

  /// For a process that ended with no take and no explanation.
  var ending: String {
    let how = process.terminationReason == .exit ? "status" : "signal"
    return "The scene stopped before its last frame, with \(how) \(process.terminationStatus)."
  }

  /// Stops it, with a second's grace to tidy up, and removes its folder.
  func discard() async {
    if isRunning { process.terminate() }
    for _ in 0..<100 where isRunning { try? await Task.sleep(for: .milliseconds(10)) }
    if isRunning { kill(process.processIdentifier, SIGKILL) }
    try? FileManager.default.removeItem(atPath: folder)
  }
}
