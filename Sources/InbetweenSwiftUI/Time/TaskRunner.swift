import Dispatch
import InbetweenTimers
import InbetweenUI
import Synchronization

/// Runs a play's tasks in order on the main queue, and holds the clock still until all of them are waiting.
final class TaskRunner: TaskExecutor {
  /// A hop to the main actor does not pass through `enqueue`, so quiet has to last for a few turns of the queue.
  private static let quietTurns = 8
  /// Tasks that are still busy after this many turns at one moment are carried over to the next.
  private static let turnLimit = 20_000

  private let isBusy = Atomic(false)

  /// The runner of the play that the calling code runs in.
  static var current: TaskRunner? {
    Play.withClock { clock in
      clock.attachment {
        let runner = TaskRunner()
        clock.runTasks = { [warnings = clock.warnings] in
          if await !runner.settle() {
            warnings.add("a task keeps running without waiting for time to pass; add a Task.sleep to its loop")
          }
        }
        return runner
      }
    }
  }

  func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    expectWork()
    Dispatch.DispatchQueue.main.async { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
  }

  /// Notes that a task has been started or woken.
  func expectWork() { isBusy.store(true, ordering: .relaxed) }

  @MainActor private func settle() async -> Bool {
    guard isBusy.load(ordering: .relaxed) else { return true }
    defer { Heartbeat.listener?(false) }
    var quiet = 0
    for _ in 0..<Self.turnLimit {
      quiet = isBusy.exchange(false, ordering: .relaxed) ? 0 : quiet + 1
      if quiet == Self.quietTurns { return true }
      Heartbeat.listener?(true)
      await withUnsafeContinuation { turn in Dispatch.DispatchQueue.main.async { turn.resume() } }
    }
    return false
  }
}
