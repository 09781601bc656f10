import Foundation
import InbetweenSwiftUI
import Testing

@MainActor @Suite struct DispatchTests {
  @Test func aGroupNotifiesWhenItsLastWorkEnds() async throws {
    let entries = try await Diary.ofCode { diary in
      let group = DispatchGroup()
      for seconds in [2.0, 1.0] {
        group.enter()
        DispatchQueue.main.asyncAfter(deadline: .now() + seconds) { group.leave() }
      }
      group.notify(queue: .main) { diary.note("done") }
    }
    #expect(entries == ["done at 2.0"])
  }

  @Test func aTimerSourceRepeatsUntilItIsCancelled() async throws {
    let entries = try await Diary.ofCode { diary in
      let timer = DispatchSource.makeTimerSource(queue: .main)
      timer.schedule(deadline: .now() + 1, repeating: .milliseconds(500))
      timer.setEventHandler { diary.note("tick") }
      timer.resume()
      DispatchQueue.main.asyncAfter(deadline: .now() + 1.75) { timer.cancel() }
    }
    #expect(entries == ["tick at 1.0", "tick at 1.5"])
  }

  @Test func sleepingInAQueueDelaysOnlyWhatThatWorkSchedules() async throws {
    let entries = try await Diary.ofCode { diary in
      DispatchQueue.global().async {
        for _ in 0..<2 {
          Play.block(for: 0.5)
          DispatchQueue.main.async { diary.note("slept") }
        }
      }
      DispatchQueue.main.async { diary.note("other") }
    }
    #expect(entries == ["other at 0.0", "slept at 0.5", "slept at 1.0"])
  }

  @Test func aLoopOverAPublishersValuesFollowsTheClock() async throws {
    let entries = try await Diary.of(until: 2.5) { diary in
      Color.red.task {
        for await _ in Timer.publish(every: 1, on: .main, in: .common).autoconnect().values { diary.note("tick") }
      }
    }
    #expect(entries == ["tick at 1.0", "tick at 2.0"])
  }

}
