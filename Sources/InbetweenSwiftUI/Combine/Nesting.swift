extension Publisher {
  /// Sends whatever the publishers that `transform` makes send. It finishes when they and this one all have.
  public func flatMap<P: Publisher>(_ transform: @escaping (Output) -> P) -> AnyPublisher<P.Output, Failure>
  where P.Failure == Failure {
    let upstream = eraseToAnyPublisher()
    return AnyPublisher(origin: upstream.origin) { sink in
      var (open, inner) = (1, [AnyCancellable]())
      let finish: (Subscribers.Completion<Failure>) -> Void = { completion in
        guard open > 0 else { return }
        if case .failure = completion { open = 0 } else { open -= 1 }
        if open == 0 { sink.finish(completion) }
      }
      let outer = upstream.sink(receiveCompletion: finish) { value in
        guard open > 0 else { return }
        open += 1
        let subscription = transform(value).sink(receiveCompletion: finish) { if open > 0 { sink.receive($0) } }
        inner.append(subscription)
      }
      return AnyCancellable {
        open = 0
        for subscription in inner + [outer] { subscription.cancel() }
      }
    }
  }

  /// Looks at what passes, without changing it.
  public func handleEvents(
    receiveOutput: ((Output) -> Void)? = nil, receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil
  ) -> AnyPublisher<Output, Failure> {
    let upstream = eraseToAnyPublisher()
    return AnyPublisher(origin: upstream.origin) { sink in
      upstream.sink {
        receiveCompletion?($0)
        sink.finish($0)
      } receiveValue: {
        receiveOutput?($0)
        sink.receive($0)
      }
    }
  }
}

extension Publisher where Failure == Never, Output: Sendable {
  /// What it sends from now on, for a `for await` loop.
  public var values: AsyncStream<Output> {
    AsyncStream { stream in
      let runner = TaskRunner.current
      let subscription = sink { _ in
        runner?.expectWork()
        stream.finish()
      } receiveValue: {
        runner?.expectWork()
        stream.yield($0)
      }
      stream.onTermination = { _ in subscription.cancel() }
    }
  }
}

extension Publishers {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// The same as `a.combineLatest(b)`.
  public static func CombineLatest<A: Publisher, B: Publisher>(_ a: A, _ b: B) -> AnyPublisher<
    (A.Output, B.Output), A.Failure
  > where A.Failure == B.Failure { a.combineLatest(b) }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// The same as `a.zip(b)`.
  public static func Zip<A: Publisher, B: Publisher>(_ a: A, _ b: B) -> AnyPublisher<(A.Output, B.Output), A.Failure>
  where A.Failure == B.Failure { a.zip(b) }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// The same as `a.merge(with: b)`.
  public static func Merge<A: Publisher>(_ a: A, _ b: some Publisher<A.Output, A.Failure>) -> AnyPublisher<
    A.Output, A.Failure
  > { a.merge(with: b) }
}
