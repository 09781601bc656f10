import InbetweenSwiftUI
import Testing

@MainActor @Suite struct SeededValueTests {
  private func values(seed: UInt64) async throws -> [String] {
    try await Diary.ofCode(seed: seed) { diary in
      let numbers = Array(0..<1000)
      diary.note(Double.random(in: 0...1))
      diary.note(CGFloat.random(in: 0..<1))
      diary.note(Int.random(in: 0..<1 << 40))
      diary.note((0..<40).map { _ in Bool.random() })
      diary.note(numbers.shuffled())
      diary.note((0..<4).map { _ in numbers.randomElement() })
      diary.note(arc4random())
      diary.note(UUID())
    }
  }

  @Test func reseedingGivesTheNumbersOfTheCLibrary() async throws {
    let entries = try await Diary.ofCode { diary in
      srand48(42)
      var state: [UInt16] = [0x330E, 42, 0]
      diary.note((0..<5).allSatisfy { _ in drand48() == erand48(&state) })
    }
    #expect(entries == ["true at 0.0"])
  }

  @Test func everyKindOfValueFollowsTheSeed() async throws {
    let first = try await values(seed: 1)
    #expect(try await values(seed: 1) == first)
    #expect(try await zip(values(seed: 2), first).allSatisfy { $0 != $1 })
  }

  /// The first output of SplitMix64 for this seed, as its reference implementation gives it.
  @Test func theGeneratorIsSplitMix64() async throws {
    let entries = try await Diary.ofCode(seed: 1_234_567) { $0.note(UInt64.random(in: 0...UInt64.max)) }
    #expect(entries == ["6457827717110365317 at 0.0"])
  }

  @Test func theDateIsTheMovies() async throws {
    let entries = try await Diary.ofCode { diary in
      let start = Date()
      DispatchQueue.main.asyncAfter(deadline: .now() + 2) {
        diary.note([start.timeIntervalSinceNow, Date.now.timeIntervalSince(VirtualClock.startDate)])
      }
    }
    #expect(entries == ["[-2.0, 2.0] at 2.0"])
  }
}
