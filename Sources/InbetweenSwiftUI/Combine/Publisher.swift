/// A source of values over time. This is the part of Combine that views use, without back-pressure.
public protocol Publisher<Output, Failure> {
  associatedtype Output
  associatedtype Failure: Error

  /// The same values from a publisher of one common type.
  func eraseToAnyPublisher() -> AnyPublisher<Output, Failure>
}

/// The namespace of Combine's operator types.
public enum Publishers {}

/// The namespace of Combine's subscriber types.
public enum Subscribers {
  /// How a publisher ended.
  public enum Completion<Failure: Error> {
    case finished
    case failure(Failure)
  }

  /// How many publishers `flatMap` runs at once.
  public struct Demand: Sendable {
    let limit: Int

    public static let unlimited = max(.max)
    public static func max(_ value: Int) -> Self { Self(limit: value) }
  }
}

/// What a subscriber does with each value and with the end.
struct Sink<Output, Failure: Error> {
  var receive: (Output) -> Void
  var finish: (Subscribers.Completion<Failure>) -> Void = { _ in }
}

/// A publisher whose type does not say where its values come from.
public struct AnyPublisher<Output, Failure: Error>: Publisher, @unchecked Sendable {
  /// Where the values come from. `onReceive` subscribes again only when this changes.
  let origin: Origin
  let subscribe: (Sink<Output, Failure>) -> AnyCancellable

  init(origin: Origin = Origin(), subscribe: @escaping (Sink<Output, Failure>) -> AnyCancellable) {
    (self.origin, self.subscribe) = (origin, subscribe)
  }

  /// Hides the type of `publisher`.
  public init(_ publisher: some Publisher<Output, Failure>) { self = publisher.eraseToAnyPublisher() }

  public func eraseToAnyPublisher() -> Self { self }
}

/// The identity of a publisher.
final class Origin: Equatable, Sendable {
  static func == (a: Origin, b: Origin) -> Bool { a === b }
}

/// Publishes one value and finishes.
public struct Just<Output>: Publisher {
  /// The value.
  public let output: Output

  /// Creates a publisher of `output`.
  public init(_ output: Output) { self.output = output }

  public func eraseToAnyPublisher() -> AnyPublisher<Output, Never> { [output].publisher }
}

/// Publishes nothing.
public struct Empty<Output, Failure: Error>: Publisher {
  private let completeImmediately: Bool

  /// Creates a publisher that finishes at once, or never.
  public init(completeImmediately: Bool = true) { self.completeImmediately = completeImmediately }

  public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> {
    AnyPublisher { sink in
      if completeImmediately { sink.finish(.finished) }
      return AnyCancellable {}
    }
  }
}

extension Sequence {
  /// Publishes each element at once, then finishes.
  public var publisher: AnyPublisher<Element, Never> {
    AnyPublisher { sink in
      forEach(sink.receive)
      sink.finish(.finished)
      return AnyCancellable {}
    }
  }
}

extension Publisher {
  /// Calls the closures for as long as the result is kept.
  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable {
    eraseToAnyPublisher().subscribe(Sink(receive: receiveValue, finish: receiveCompletion))
  }
}

extension Publisher where Failure == Never {
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
    sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
  }

  /// Writes each value to a property for as long as the result is kept.
  public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
    sink { object[keyPath: keyPath] = $0 }
  }
}
