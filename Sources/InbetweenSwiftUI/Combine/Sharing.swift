extension Publisher {
  /// Subscribes once for all its subscribers, for as long as it has any.
  public func share() -> AnyPublisher<Output, Failure> {
    let (upstream, subject) = (eraseToAnyPublisher(), PassthroughSubject<Output, Failure>())
    weak var connection: AnyCancellable?
    return AnyPublisher(origin: upstream.origin) { sink in
      let subscription = subject.eraseToAnyPublisher().subscribe(sink)
      let shared = connection ?? upstream.subscribe(Sink(receive: subject.send, finish: subject.send(completion:)))
      connection = shared
      return AnyCancellable { withExtendedLifetime(shared, subscription.cancel) }
    }
  }

  /// Skips values until one fails a test.
  public func drop(while predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    transformed { sink in
      var isDropping = true
      return { value in
        isDropping = isDropping && predicate(value)
        if !isDropping { sink.receive(value) }
      }
    }
  }

  public func combineLatest<P: Publisher, Q: Publisher>(_ second: P, _ third: Q) -> AnyPublisher<
    (Output, P.Output, Q.Output), Failure
  > where P.Failure == Failure, Q.Failure == Failure {
    combineLatest(second).combineLatest(third).map { ($0.0, $0.1, $1) }
  }
}
