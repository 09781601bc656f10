import Foundation
import InbetweenUI
import Testing

/// The figures were recorded from SwiftUI by mburger89/MetalUI, swiftui-controls-looks K1 to K9.
@Suite struct KeyframeTests {
  private func expect(
    _ timeline: KeyframeTimeline<Double>, lasts duration: Double, _ samples: KeyValuePairs<Double, Double>,
    sourceLocation: SourceLocation = #_sourceLocation
  ) {
    expectClose(
      [timeline.duration] + samples.map { timeline.value(time: $0.key) }, [duration] + samples.map(\.value),
      within: 0.001, sourceLocation: sourceLocation)
  }

  @Test func linear() {
    let timeline = KeyframeTimeline(initialValue: 0.0) {
      for target in [10.0, -10, 0] { LinearKeyframe(target, duration: 0.2) }
    }
    expect(timeline, lasts: 0.6, [-0.1: 0, 0.05: 2.5, 0.25: 5, 0.4: -10, 0.5: -5, 1.5: 0])
    expectClose([timeline.value(progress: 0.25)], [7.5], within: 1e-9)
  }

  @Test func cubicsJoinSmoothly() {
    let even = KeyframeTimeline(initialValue: 0.0) {
      for target in [10.0, -10, 0] { CubicKeyframe(target, duration: 0.2) }
    }
    expect(even, lasts: 0.6, [0.05: 1.797, 0.1: 5.625, 0.15: 9.141, 0.25: 6.406, 0.5: -5.625])
    let uneven = KeyframeTimeline(initialValue: 0.0) {
      CubicKeyframe(10, duration: 0.1)
      CubicKeyframe(30, duration: 0.3)
    }
    expect(uneven, lasts: 0.4, [0.025: 1.211, 0.075: 7.383, 0.175: 16.289, 0.325: 27.930])
  }

  @Test func aCubicTakesItsVelocitiesFromLinearNeighboursUnlessGivenThem() {
    let between = KeyframeTimeline(initialValue: 0.0) {
      LinearKeyframe(10, duration: 0.2)
      CubicKeyframe(0, duration: 0.2)
      LinearKeyframe(5, duration: 0.2)
    }
    expect(between, lasts: 0.6, [0.25: 9.609, 0.3: 5.625, 0.35: 1.328])
    let given = KeyframeTimeline(initialValue: 0.0) {
      CubicKeyframe(10, duration: 0.4, startVelocity: 50, endVelocity: 0)
    }
    expect(given, lasts: 0.4, [0.05: 2.344, 0.2: 7.5, 0.35: 9.844])
  }

  @Test func aSpringStopsWhereItsTimeEnds() {
    let spring = Spring(duration: 0.4, bounce: 0)
    let cut = KeyframeTimeline(initialValue: 0.0) { SpringKeyframe(10, duration: 0.4, spring: spring) }
    expect(cut, lasts: 0.4, [0.05: 1.86, 0.2: 8.21, 1: 9.864])
    let followed = KeyframeTimeline(initialValue: 0.0) {
      SpringKeyframe(10, duration: 0.2, spring: spring)
      LinearKeyframe(0, duration: 0.2)
    }
    expect(followed, lasts: 0.4, [0.25: 6.158, 0.35: 2.053])
    let launched = KeyframeTimeline(initialValue: 0.0) {
      LinearKeyframe(10, duration: 0.2)
      SpringKeyframe(0, duration: 0.4, spring: spring)
    }
    expect(launched, lasts: 0.6, [0.25: 9.28, 0.3: 6.384, 0.6: 0.173])
  }

  @Test func aSpringWithNoDurationSettles() {
    let timeline = KeyframeTimeline(initialValue: 0.0) {
      SpringKeyframe(10, spring: Spring(duration: 0.4, bounce: 0.3))
    }
    expect(timeline, lasts: 1.273, [0.1: 5.614, 0.3: 10.44, 1.5: 10])
  }

  @Test func aMoveJumps() {
    let timeline = KeyframeTimeline(initialValue: 0.0) {
      LinearKeyframe(10, duration: 0.2)
      MoveKeyframe(-5)
      LinearKeyframe(0, duration: 0.2)
    }
    expect(timeline, lasts: 0.4, [0.2: 10, 0.25: -3.75, 0.4: 0])
  }

  @Test(arguments: [true, false]) func tracksRunSideBySide(isLong: Bool) {
    struct Pose {
      var x: CGFloat = 0
      var scale = 1.0
      var angle = Angle.degrees(7)
    }
    let timeline = KeyframeTimeline(initialValue: Pose()) {
      KeyframeTrack(\.x) {
        LinearKeyframe(10, duration: 0.2)
        LinearKeyframe(0, duration: 0.2)
      }
      KeyframeTrack(\.scale) {
        if isLong { LinearKeyframe(2, duration: 0.6) } else { MoveKeyframe(1.5) }
      }
    }
    let pose = timeline.value(time: 0.3)
    expectClose(
      [timeline.duration, pose.x, pose.scale, pose.angle.degrees], [isLong ? 0.6 : 0.4, 5, 1.5, 7], within: 1e-9)
  }

  @Test(arguments: [0, -1, Double.nan]) func aKeyframeOfNoLengthJumps(duration: Double) {
    expect(KeyframeTimeline(initialValue: 0.0) { CubicKeyframe(4, duration: duration) }, lasts: 0, [0: 4, 0.1: 4])
  }
}
