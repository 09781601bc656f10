import Foundation
import InbetweenTimers

/// Where Combine delivers values. Every scheduler is the movie's clock.
public protocol Scheduler {}

extension RunLoop: Scheduler {}
extension DispatchQueue: Scheduler {}

/// A length of time for Combine's timed operators.
public struct _SchedulerStride: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Sendable {
  let seconds: Double

  public init(floatLiteral value: Double) { seconds = value }
  public init(integerLiteral value: Int) { seconds = Double(value) }

  /// An interval in seconds.
  public static func seconds(_ value: Double) -> Self { Self(floatLiteral: value) }
  public static func seconds(_ value: Int) -> Self { Self(integerLiteral: value) }
  /// An interval in milliseconds.
  public static func milliseconds(_ value: Int) -> Self { .seconds(Double(value) / 1000) }
}

extension Publisher {
  /// Delivers each value after the code that sent it has returned.
  public func receive(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    delay(for: 0, scheduler: scheduler)
  }

  /// Has no effect, since all work runs on the main actor.
  public func subscribe(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> { eraseToAnyPublisher() }

  /// Delivers each value later.
  public func delay(for interval: _SchedulerStride, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    timed { sink, later in
      Sink(
        receive: { value in later(interval.seconds) { sink.receive(value) } },
        finish: { completion in later(interval.seconds) { sink.finish(completion) } })
    }
  }

  /// Publishes a value once no other has followed it for a while.
  public func debounce(for dueTime: _SchedulerStride, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    timed { sink, later in
      var count = 0
      return Sink(
        receive: { value in
          count += 1
          let number = count
          later(dueTime.seconds) { if number == count { sink.receive(value) } }
        },
        finish: {
          count += 1
          sink.finish($0)
        })
    }
  }

  /// Publishes at most one value in each interval: the latest or the first of those that arrived.
  public func throttle(
    for interval: _SchedulerStride, scheduler: some Scheduler, latest: Bool
  ) -> AnyPublisher<Output, Failure> {
    timed { sink, later in
      var isWaiting = false
      var held: Output?
      func release() {
        isWaiting = held != nil
        guard let value = held.take() else { return }
        later(interval.seconds, release)
        sink.receive(value)
      }
      return Sink(
        receive: { value in
          if latest || held == nil { held = .some(value) }
          if !isWaiting { release() }
        }, finish: sink.finish)
    }
  }

  /// Builds an operator that can put work off. Work that is still waiting is dropped with the subscription.
  private func timed(
    _ wrap:
      @escaping (Sink<Output, Failure>, _ later: @escaping (Double, @escaping () -> Void) -> Void)
      -> Sink<Output, Failure>
  ) -> AnyPublisher<Output, Failure> {
    let upstream = eraseToAnyPublisher()
    return AnyPublisher(origin: upstream.origin) { sink in
      var isCancelled = false
      let subscription = upstream.subscribe(
        wrap(sink) { seconds, work in _ = Alarm(after: seconds) { if !isCancelled { work() } } })
      return AnyCancellable {
        isCancelled = true
        subscription.cancel()
      }
    }
  }
}
