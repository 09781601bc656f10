import Testing

@testable import InbetweenUI

/// The rules of precedence are those measured by mburger89/MetalUI (docs/probes/swiftui-transactions-animation.swift).
@MainActor @Suite struct TransactionTests {
  private func shift(_ bench: Bench<some Any>, _ name: String) throws -> Double { try bench.bounds(name)[0] }

  @Test func theNearestAnimationWinsAndReachesOnlyWhatComesBeforeIt() async throws {
    let bench = try await Bench(0.0) { x in
      let x = x.wrappedValue
      ZStack {
        Block("outer").offset(x: x)
        Block("own").offset(x: x).animation(.linear(duration: 2), value: x)
        Block("off").offset(x: x).animation(nil, value: x)
        Block("unchanged").offset(x: x).animation(nil, value: 0)
        Block("after").animation(nil, value: x).offset(x: x)
      }
    }
    try await bench.set(100)
    try await bench.go(to: 0.5)
    #expect(bench.blocks.map(\.bounds.minX) == [50, 25, 100, 50, 50])
  }

  @Test func disablingSilencesModifiersButNotTheTransaction() async throws {
    let bench = try await Bench(0.0) { Block("a").offset(x: $0.wrappedValue).animation(nil, value: $0.wrappedValue) }
    var transaction = Transaction(animation: .linear(duration: 1))
    transaction.disablesAnimations = true
    try await bench.stage.perform { withTransaction(transaction) { bench.state.wrappedValue = 100 } }
    try await bench.go(to: 0.5)
    #expect(try shift(bench, "a") == 50)
  }

  @Test func eachWriteKeepsItsOwnAnimation() async throws {
    let bench = try await Bench([0.0, 0, 0]) { x in
      ZStack { ForEach(0..<3) { Block("").offset(x: x.wrappedValue[$0]) } }
    }
    try await bench.stage.perform {
      withAnimation(.linear(duration: 1)) {
        bench.state.wrappedValue[0] = 100
        withAnimation(.linear(duration: 2)) { bench.state.wrappedValue[1] = 100 }
      }
      bench.state.wrappedValue[2] = 100
    }
    try await bench.go(to: 0.5)
    #expect(bench.blocks.map(\.bounds.minX) == [50, 25, 100])
  }

  @Test func anAnimationWithNoValueCatchesMovesByLayout() async throws {
    struct Follower: View {
      var body: some View { Block("b").sized(10, 10).animation(.linear(duration: 1)) }
    }
    let bench = try await Bench(CGFloat(10)) { width in
      HStack(spacing: 0) {
        Block("a").sized(width.wrappedValue, 10)
        Follower()
      }
    }
    try await bench.set(90, nil)
    try await bench.go(to: 0.5)
    #expect(try bench.bounds("a")[2] == 90 && shift(bench, "b") == 120)
  }

  @Test func aScopedAnimationLeavesTheRestAlone() async throws {
    let bench = try await Bench(0.0) { x in
      Block("a").offset(y: x.wrappedValue).animation(.linear(duration: 1)) { $0.offset(x: x.wrappedValue) }
    }
    try await bench.set(100, nil)
    try await bench.go(to: 0.5)
    #expect(try bench.bounds("a").prefix(2) == [50, 100])
  }

  @Test func aChangeInOnAppearAnimatesFromTheFirstValue() async throws {
    let bench = try await Bench(0.0) { x in
      Block("a").offset(x: x.wrappedValue).onAppear { withAnimation(.linear(duration: 1)) { x.wrappedValue = 100 } }
    }
    try await bench.go(to: 0.25)
    #expect(try shift(bench, "a") == 25)
  }

  @Test func completionsRunAtTheirOwnTime() async throws {
    let log = Log()
    let bench = try await Bench(0.0) { Block("a").offset(x: $0.wrappedValue) }
    try await bench.stage.perform {
      withAnimation(.linear(duration: 0.75)) {
        bench.state.wrappedValue = 100
      } completion: {
        log.stamp("moved")
      }
      withAnimation(.linear(duration: 0.75)) {
      } completion: {
        log.stamp("nothing")
      }
    }
    try await bench.go(to: 2)
    #expect(log.entries == ["nothing 0.0", "moved 0.75"])
  }

  @Test func layoutRunsAtTheTargetButAnAnimatableBodyOnEveryFrame() async throws {
    struct Widen: ViewModifier, Animatable {
      var animatableData: CGFloat
      func body(content: Content) -> some View { content.frame(width: animatableData * animatableData) }
    }
    let bench = try await Bench(CGFloat(0)) { side in
      Block("body").modifier(Widen(animatableData: side.wrappedValue))
      Block("frame").frame(width: side.wrappedValue * side.wrappedValue)
    }
    try await bench.set(12)
    try await bench.go(to: 0.5)
    #expect(bench.blocks.map(\.frame.width) == [36, 72])
  }

  @Test func aGeometryEffectIsAskedOnEveryFrame() async throws {
    struct Shake: GeometryEffect {
      var animatableData: CGFloat
      func effectValue(size: CGSize) -> ProjectionTransform {
        ProjectionTransform(CGAffineTransform(translationX: 10 * sin(animatableData * .pi), y: 0))
      }
    }
    let bench = try await Bench(CGFloat(0)) { Block("a").modifier(Shake(animatableData: $0.wrappedValue)) }
    try await bench.set(1)
    try await bench.go(to: 0.5)
    #expect(try shift(bench, "a") == 10)
  }
}
