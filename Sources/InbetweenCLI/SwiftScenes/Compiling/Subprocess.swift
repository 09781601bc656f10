import Foundation
import InbetweenGraphics

/// A program that has run to its end.
struct Subprocess {
  let succeeded: Bool
  /// Its standard output and standard error, together.
  let output: String

  /// Runs a program directly, with no shell, and waits for it.
  init(_ program: String, _ arguments: [String], environment: [String: String]) throws(Failure) {
    let (process, pipe) = (Process(), Pipe())
    process.executableURL = URL(fileURLWithPath: program)
    process.arguments = arguments
    process.environment = environment
    process.standardInput = FileHandle.nullDevice
    (process.standardOutput, process.standardError) = (pipe, pipe)
    // `waitUntilExit` polls, which would add up to 50 ms.
    let ended = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in ended.signal() }
    do { try process.run() } catch { throw Failure(.machine, "cannot run \(program): \(error.localizedDescription)") }
    output = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    ended.wait()
    succeeded = process.terminationReason == .exit && process.terminationStatus == 0
  }
}
