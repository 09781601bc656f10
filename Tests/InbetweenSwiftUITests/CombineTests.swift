import InbetweenSwiftUI
import Testing

private final class Model: ObservableObject {
  @Published var count = 0
}

@MainActor @Suite struct CombineTests {
  private func values<T>(of publisher: some Publisher<T, Never>) -> [T] {
    var found: [T] = []
    publisher.sink { found.append($0) }.cancel()
    return found
  }

  @Test func operatorsTransformAStream() {
    let numbers = [1, 1, 2, 3, 3, 4].publisher
    #expect(values(of: numbers.removeDuplicates().dropFirst().map { $0 * 10 }.prefix(2)) == [20, 30])
    #expect(values(of: numbers.filter { $0 > 1 }.scan(0, +).prepend(0)) == [0, 2, 5, 8, 12])
    #expect(values(of: numbers.zip(["a", "b"].publisher).map { "\($0)\($1)" }) == ["1a", "1b"])
    #expect(values(of: numbers.combineLatest(["a", "b"].publisher).map { "\($0)\($1)" }) == ["4a", "4b"])
  }

  @Test func aPublishedPropertySendsBeforeItChanges() {
    let model = Model()
    var seen: [String] = []
    let subscriptions = [
      model.$count.sink { seen.append("\(model.count) to \($0)") }, model.objectWillChange.sink { seen.append("will") },
    ]
    model.count = 5
    for subscription in subscriptions { subscription.cancel() }
    model.count = 6
    #expect(seen == ["0 to 0", "will", "0 to 5"])
  }

  @Test func timedOperatorsUseTheMoviesClock() async throws {
    var kept: Set<AnyCancellable> = []
    let entries = try await Diary.ofCode { diary in
      let ticks = Timer.publish(every: 1, on: .main, in: .common).autoconnect().scan(0) { count, _ in count + 1 }
        .prefix(3)
      let subject = PassthroughSubject<Int, Never>()
      ticks.sink { subject.send($0) }.store(in: &kept)
      subject.debounce(for: 1.5, scheduler: RunLoop.main).sink { diary.note("settled on \($0)") }.store(in: &kept)
      subject.first().delay(for: .milliseconds(250), scheduler: DispatchQueue.main).sink { diary.note($0) }.store(
        in: &kept)
    }
    #expect(entries == ["1 at 1.25", "settled on 3 at 4.5"])
  }

  @Test func viewsFollowAnObjectThroughEachWrapper() async throws {
    struct Owner: View {
      let diary: Diary
      @StateObject private var model = Model()

      var body: some View {
        VStack {
          Observer(diary: diary, model: model)
          Heir(diary: diary)
        }
        .environmentObject(model)
        .onAppear { DispatchQueue.main.asyncAfter(deadline: .now() + 1) { $model.count.wrappedValue = 7 } }
      }
    }
    struct Observer: View {
      let diary: Diary
      @ObservedObject var model: Model

      var body: some View { Color.red.onChange(of: model.count) { diary.note("observed \(model.count)") } }
    }
    struct Heir: View {
      let diary: Diary
      @EnvironmentObject private var model: Model

      var body: some View { Color.red.onChange(of: model.count) { diary.note("inherited \(model.count)") } }
    }
    #expect(try await Diary.of { Owner(diary: $0) } == ["observed 7 at 1.0", "inherited 7 at 1.0"])
  }
}
