import Foundation
import InbetweenUI

/// The play of a movie that the calling code runs in, for code that is not isolated to the main actor.
package enum Play {
  /// Runs `body` with the play's clock. It is nil outside a play and on threads that a scene starts for itself.
  @discardableResult
  package static func withClock<T: Sendable>(_ body: @MainActor (VirtualClock) -> T) -> T? {
    MainActor.ifCurrent { VirtualClock.current.map { body($0) } }.flatMap { $0 }
  }

  /// The date in the movie, or the real one outside a play.
  package static var date: Date { withClock { $0.date } ?? Date() }

  /// Seconds since the movie began, or since the machine started outside a play.
  package static var uptime: Time { withClock { $0.now } ?? Time(seconds: ProcessInfo.processInfo.systemUptime) }
}
