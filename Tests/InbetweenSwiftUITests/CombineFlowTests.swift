import InbetweenSwiftUI
import Testing

private struct Refusal: Error {}

@MainActor @Suite struct CombineFlowTests {
  private func diary<T>(of make: @escaping () -> AnyPublisher<T, Never>) async throws -> [String] {
    var kept: Set<AnyCancellable> = []
    return try await Diary.ofCode { diary in make().sink { diary.note($0) }.store(in: &kept) }
  }

  private func late(_ value: Int) -> AnyPublisher<Int, Never> { Just(value).delay(for: 1, scheduler: RunLoop.main) }

  @Test func aFutureKeepsItsFirstResultForLateSubscribers() {
    var promise: Future<Int, Never>.Promise?
    let future = Future<Int, Never> { promise = $0 }
    var seen: [Int] = []
    let early = future.sink { seen.append($0) }
    promise?(.success(1))
    promise?(.success(2))
    future.sink { seen.append($0) }.cancel()
    early.cancel()
    #expect(seen == [1, 1])
  }

  @Test func aSharedPublisherDoesItsWorkOnce() {
    let source = PassthroughSubject<Int, Never>()
    var (runs, seen) = (0, 0)
    let shared = source.handleEvents(receiveOutput: { _ in runs += 1 }).share()
    let subscriptions = [shared.sink { seen += $0 }, shared.sink { seen += $0 }]
    source.send(1)
    for subscription in subscriptions { subscription.cancel() }
    source.send(1)
    #expect(runs == 1)
    #expect(seen == 2)
  }

  @Test func flatMapCanTakeOneAtATime() async throws {
    let entries = try await diary { [1, 2].publisher.flatMap(maxPublishers: .max(1), late) }
    #expect(entries == ["1 at 1.0", "2 at 2.0"])
  }

  @Test func onlyTheLatestPublisherIsHeard() async throws {
    let entries = try await diary { [1, 2].publisher.map(late).switchToLatest().append(3).collect() }
    #expect(entries == ["[2, 3] at 1.0"])
  }

  @Test func aFailureCanBeReplaced() async throws {
    func small(_ value: Int) throws -> Int { if value < 2 { value } else { throw Refusal() } }
    let entries = try await diary { [1, 2, 1].publisher.tryMap(small).replaceError(with: 0).collect() }
    #expect(entries == ["[1, 0] at 0.0"])
  }
}
