import Foundation
import InbetweenGraphics

/// A program that reads what we send and fills a file. It is killed if this object goes away first.
final class ChildProcess {
  /// The descriptor under which the program finds its file.
  static let outputDescriptor: Int32 = 3

  private let program: String
  private let label: String
  /// A file and not a pipe, so that the program can never block on its messages.
  private let log: ScratchFile
  /// A socket and not a pipe, so that the program's death is an error here, not a SIGPIPE.
  private var input: Int32?
  private var running: (id: pid_t, duty: Cleanup.Duty)?

  /// Looks `program` up on PATH.
  init(_ program: String, arguments: [String], output: AtomicFile) throws {
    (self.program, label, log) = (program, output.path, try ScratchFile(for: output.path))
    var ends: [Int32] = [0, 0]
    #if os(Linux)
      let kind = Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue)
      var actions = posix_spawn_file_actions_t()
    #else
      let kind = SOCK_STREAM
      var actions: posix_spawn_file_actions_t?
    #endif
    guard socketpair(AF_UNIX, kind, 0, &ends) == 0 else { throw Failure.cannotWrite(label) }
    defer { close(ends[1]) }
    input = ends[0]

    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    // Where a standard stream was closed, one of these has its number, and would be overwritten before its turn.
    let inherited = [ends[1], log.descriptor, log.descriptor, output.scratch.descriptor].map {
      fcntl($0, F_DUPFD_CLOEXEC, Self.outputDescriptor + 1)
    }
    defer { for descriptor in inherited { close(descriptor) } }
    guard !inherited.contains(-1) else { throw Failure.cannotWrite(label) }
    for (target, source) in inherited.enumerated() { posix_spawn_file_actions_adddup2(&actions, source, Int32(target)) }
    let words = ([program] + arguments).map { strdup($0) }
    let variables = ProcessInfo.processInfo.environment.map { strdup("\($0)=\($1)") }
    defer { for string in words + variables { free(string) } }
    var id = pid_t()
    let status = posix_spawnp(&id, program, &actions, nil, words + [nil], variables + [nil])
    guard status == 0 else {
      let reason =
        status == ENOENT ? "is not on PATH; install it" : "cannot be run: \(String(cString: strerror(status)))"
      throw Failure.cannotWrite(label, because: "this format needs \(program), which \(reason)")
    }
    running = (id, Cleanup.Duty(stopping: id))
  }

  deinit {
    if let running { kill(running.id, SIGKILL) }
    _ = waitForExit()
  }

  func send(_ bytes: UnsafeRawBufferPointer) throws {
    if let input, deliver(bytes, to: input, with: { sendto($0, $1, $2, Int32(MSG_NOSIGNAL), nil, 0) }) { return }
    throw failure(status: waitForExit())
  }

  /// Ends the input and waits for the program to succeed.
  func finish() throws {
    let status = waitForExit()
    guard status == 0 else { throw failure(status: status) }
  }

  private func waitForExit() -> Int32 {
    if let input = input.take() {
      shutdown(input, Int32(SHUT_WR))
      close(input)
    }
    guard let id = running?.id else { return 0 }
    defer { running = nil }
    var status: Int32 = 0
    while waitpid(id, &status, 0) < 0, errno == EINTR {}
    return status
  }

  private func failure(status: Int32) -> Failure {
    let signal = status & 0x7F
    let ending =
      if signal != 0 {
        "was killed by signal \(signal)"
      } else if status != 0 {
        "failed with status \(status >> 8)"
      } else {
        "stopped before the last frame"
      }
    let tail = (try? log.bytes(in: max(log.size - 1000, 0)..<log.size)) ?? []
    let lines = String(decoding: tail, as: UTF8.self).split(whereSeparator: \.isNewline)
    return .cannotWrite(label, because: (["\(program) \(ending)"] + lines.map { "  \($0)" }).joined(separator: "\n"))
  }
}
