import Foundation
import Inbetween
import Testing

@MainActor @Suite struct AnimatorTests {
  private var block: some View { Color.black.frame(width: 100, height: 10) }

  private func edges(at times: [Double], _ content: @escaping @MainActor (Bool) -> some View) async throws -> [Int?] {
    var edges: [Int?] = []
    for time in times { edges.append(try await Shot(switchedFor: time, content).leftEdge) }
    return edges
  }

  private func frameCount(_ content: @escaping @MainActor () -> some View) async throws -> Int {
    try await Movie(size: CGSize(width: 100, height: 100), fps: 10, content: content).play().frameCount
  }

  @Test func phasesGoRoundAndGiveTheMovieItsLength() async throws {
    let view = block.phaseAnimator([0.0, 40, 80]) {
      $0.offset(x: $1)
    } animation: {
      .linear(duration: $0 == 0 ? 2 : 1)
    }
    #expect(try await edges(at: [0, 0.5, 1.5, 3, 4.5]) { _ in view } == [0, 20, 60, 40, 20])
    #expect(try await frameCount { view } == 40)
  }

  @Test func triggeredPhasesReturnToTheFirst() async throws {
    let seen = try await edges(at: [0.5, 1.25, 2.5]) {
      block.phaseAnimator([0.0, 40], trigger: $0) {
        $0.offset(x: $1)
      } animation: { _ in
        .linear(duration: 1)
      }
    }
    #expect(seen == [20, 30, 0])
  }

  @Test func keyframesLoopAndGiveTheMovieItsLength() async throws {
    let view = block.keyframeAnimator(initialValue: 0.0) {
      $0.offset(x: $1)
    } keyframes: { _ in
      LinearKeyframe(60, duration: 1.5)
    }
    #expect(try await edges(at: [0, 1, 2]) { _ in view } == [0, 40, 20])
    #expect(try await frameCount { view } == 15)
  }

  @Test func triggeredKeyframesStayAtTheirEnd() async throws {
    let seen = try await edges(at: [0.25, 3]) {
      block.keyframeAnimator(initialValue: 0.0, trigger: $0) {
        $0.offset(x: $1)
      } keyframes: { _ in
        LinearKeyframe(60, duration: 0.5)
      }
    }
    #expect(seen == [30, 60])
  }

  @Test func aCustomAnimationSeesTheEnvironment() async throws {
    struct Halfway: CustomAnimation {
      func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
        context.environment.isEnabled || time > 1 ? nil : value.scaled(by: 0.5)
      }
    }
    let seen = try await edges(at: [0.5]) {
      block.offset(x: $0 ? 40 : 0).animation(Animation(Halfway()), value: $0).disabled(true)
    }
    #expect(seen == [20])
  }

  @Test func timelinesFollowTheirSchedules() async throws {
    func seen(_ schedule: some TimelineSchedule) async throws -> [Int?] {
      try await edges(at: [0.4, 1.7]) { _ in
        TimelineView(schedule) { block.offset(x: $0.date.timeIntervalSinceReferenceDate * 10) }
      }
    }
    let start = Date(timeIntervalSinceReferenceDate: 0)
    #expect(try await seen(.animation) == [4, 17])
    #expect(try await seen(.animation(paused: true)) == [0, 0])
    #expect(try await seen(.periodic(from: start, by: 0.5)) == [0, 15])
    #expect(try await seen(.periodic(from: start, by: 0)) == [4, 17])
    #expect(try await seen(.explicit([start + 0.3, start + 1.2, start + 5])) == [3, 12])
  }

  @Test func aScheduleThatNeverAdvancesIsReported() async throws {
    let dates = repeatElement(Date(timeIntervalSinceReferenceDate: 0), count: .max)
    let playback = try await Movie(size: CGSize(width: 9, height: 9), duration: 1) {
      TimelineView(.explicit(dates)) { _ in block }
    }.play()
    _ = try await playback.displayList(frame: 0)
    #expect(playback.warnings.messages.contains { $0.contains("never gets past the present") })
  }
}
