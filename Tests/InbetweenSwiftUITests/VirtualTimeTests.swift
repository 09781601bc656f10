import Foundation  // Importing it must not bring the real timers back.
import InbetweenSwiftUI
import Testing

@MainActor @Suite struct VirtualTimeTests {
  @Test func queuesRunInOrderOfTime() async throws {
    let entries = try await Diary.ofCode(until: 1000) { diary in
      DispatchQueue.main.asyncAfter(deadline: .now() + 900) { diary.note("late") }
      DispatchQueue.global().asyncAfter(deadline: .now() + .milliseconds(250)) {
        DispatchQueue.main.async { diary.note("hop") }
      }
      let cancelled = DispatchWorkItem { diary.note("cancelled") }
      DispatchQueue.main.asyncAfter(deadline: .now() + 1, execute: cancelled)
      cancelled.cancel()
      DispatchQueue.main.async { diary.note("soon") }
      diary.note("first")
    }
    #expect(entries == ["first at 0.0", "soon at 0.0", "hop at 0.25", "late at 900.0"])
  }

  @Test func aTimerRepeatsWithoutDriftUntilItIsInvalidated() async throws {
    let entries = try await Diary.ofCode(until: 200) { diary in
      var count = 0
      Timer.scheduledTimer(withTimeInterval: 0.1, repeats: true) { timer in
        count += 1
        guard count >= 1000 else { return }
        timer.invalidate()
        diary.note(timer.isValid)
      }
    }
    #expect(entries == ["false at 100.0"])
  }

  @Test(arguments: [0, -1, Double.nan]) func aTimerWithNoIntervalLetsTimePass(interval: Double) async throws {
    let entries = try await Diary.ofCode(until: 0.002) { diary in
      Timer.scheduledTimer(withTimeInterval: interval, repeats: true) { _ in diary.note("tick") }
    }
    #expect(entries == ["tick at 0.001", "tick at 0.002"])
  }

  @Test func aPublishedTimerStopsWhenItsUpstreamIsCancelled() async throws {
    let timer = Timer.publish(every: 2, on: .main, in: .common).autoconnect()
    let entries = try await Diary.of { diary in
      Color.red.onReceive(timer) { date in
        diary.note(date.timeIntervalSince(VirtualClock.startDate))
        if CACurrentMediaTime() >= 4 { timer.upstream.connect().cancel() }
      }
    }
    #expect(entries == ["2.0 at 2.0", "4.0 at 4.0"])
  }

  @Test func tasksOfEveryKindTakeNoTimeButTheirSleeps() async throws {
    actor Worker {
      func work() async throws -> Int {
        try await Task.sleep(nanoseconds: 500_000_000)
        return 1
      }
    }
    let entries = try await Diary.of { diary in
      Color.red.task {
        Task.detached {
          try await Task.sleep(for: .seconds(3))
          await diary.note("detached")
        }
        async let first = Worker().work()
        let second = Task { try await Worker().work() }
        diary.note((try? await first + second.value) ?? 0)
        await Task.yield()
        try? await Task.sleep(for: .milliseconds(250))
        diary.note("done")
      }
    }
    #expect(entries == ["2 at 0.5", "done at 0.75", "detached at 3.0"])
  }

  @Test func aViewsTaskIsCancelledWhenItsIDChanges() async throws {
    struct Restarting: View {
      let diary: Diary
      @State private var round = 0

      var body: some View {
        Color.red
          .task(id: round) { [round] in
            do { try await Task.sleep(for: .seconds(5)) } catch { return diary.note("cancelled \(round)") }
            diary.note("finished \(round)")
          }
          .onAppear { DispatchQueue.main.asyncAfter(deadline: .now() + 1) { round = 1 } }
      }
    }
    #expect(try await Diary.of { Restarting(diary: $0) } == ["cancelled 0 at 1.0", "finished 1 at 6.0"])
  }

  @Test func outsideAPlayTheRealClockServes() async {
    let start = ContinuousClock.now
    await withCheckedContinuation { done in DispatchQueue.main.asyncAfter(deadline: .now() + 0.02) { done.resume() } }
    #expect(ContinuousClock.now - start >= .milliseconds(15))
  }
}
