/// When an animation counts as done.
public struct AnimationCompletionCriteria: Hashable, Sendable {
  fileprivate let waitsForRest: Bool

  /// When it looks finished. A spring may still be settling.
  public static let logicallyComplete = Self(waitsForRest: false)
  /// When it has stopped altogether.
  public static let removed = Self(waitsForRest: true)
}

extension Transaction {
  /// Calls `completion` when the animations started under this transaction are done.
  public mutating func addAnimationCompletion(
    criteria: AnimationCompletionCriteria = .logicallyComplete, _ completion: @escaping () -> Void
  ) {
    let listener = AnimationListener(criteria)
    listeners.append(listener)
    let completion = Unchecked(completion)
    MainActor.nowOrSoon {
      guard let stage = VirtualClock.current?.stage else { return completion.value() }
      // Callbacks run after the update, by which time every animation has reported its end.
      stage.enqueue(from: nil) { stage.clock.schedule(at: listener.end ?? stage.clock.now) { completion.value() } }
    }
  }
}

/// Learns when the last animation started under a transaction will end.
@MainActor final class AnimationListener {
  private let criteria: AnimationCompletionCriteria
  /// Nil if no animation started.
  private(set) var end: Time?

  nonisolated init(_ criteria: AnimationCompletionCriteria) { self.criteria = criteria }

  func note<Value>(_ interpolation: inout Interpolation<Value>) {
    var last = Time.never
    if !criteria.waitsForRest {
      last = interpolation.logicalEnd
    } else if case .ends(let time) = interpolation.course {
      last = time
    }
    end = max(end ?? last, last)
  }
}
