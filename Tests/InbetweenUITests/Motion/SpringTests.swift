import InbetweenUI
import Testing

/// The figures were printed by SwiftUI for wadetregaskis/TUIkit (SpringTests) unless noted.
@Suite struct SpringTests {
  private let times = [0, 0.05, 0.1, 0.25, 0.5, 1]

  /// From Apple's documentation of `Spring`.
  @Test func documentedConversions() {
    let perceived = Spring(duration: 0.5, bounce: 0.3)
    expectClose([perceived.mass, perceived.stiffness, perceived.damping], [1, 157.9, 17.6], within: 0.05)
    let physical = Spring(mass: 1, stiffness: 100, damping: 10)
    expectClose([physical.duration, physical.bounce], [0.63, 0.5], within: 0.005)
  }

  @Test func physicalConstants() {
    let bouncy = Spring(duration: 0.5, bounce: 0.3)
    expectClose([bouncy.stiffness, bouncy.damping, bouncy.dampingRatio], [157.91367, 17.592919, 0.7], within: 2e-6)
    let capped = Spring(mass: 2, stiffness: 100, damping: 40)
    expectClose([capped.dampingRatio, capped.damping], [1, 28.284271], within: 2e-6)
    let creeping = Spring(mass: 2, stiffness: 100, damping: 40, allowOverDamping: true)
    expectClose(
      [creeping.dampingRatio, creeping.bounce, creeping.stiffness], [1.414214, -0.292893, 300], within: 2e-6)
    #expect(Spring(duration: 0.5, bounce: 1.5).dampingRatio == 0)
  }

  @Test func springsFromASettlingDuration() {
    let springs = [
      Spring(settlingDuration: 1, dampingRatio: 0.8, epsilon: 0.01), Spring(settlingDuration: 1, dampingRatio: 0.1),
      Spring(settlingDuration: 2, dampingRatio: 2),
    ]
    expectClose(springs.map(\.response), [1.027325, 0.136289, 1.360967], within: 2e-6)
    #expect(springs[2].dampingRatio == 1)
  }

  @Test(arguments: [
    (Spring(duration: 0.5, bounce: 0), 0.0, [0, 0.131311, 0.35774, 0.821026, 0.986399, 0.999953]),
    (Spring(duration: 0.5, bounce: 0), 2.0, [0, 0.18466, 0.414661, 0.842633, 0.988267, 0.99996]),
    (Spring(duration: 0.5, bounce: 0.3), 2.0, [0, 0.20799, 0.495589, 1.003418, 1.011827, 1.000086]),
    (Spring(duration: 1, bounce: -0.5), 2.0, [0, 0.089596, 0.16584, 0.353042, 0.575325, 0.816991]),
  ])
  func values(spring: Spring, initialVelocity: Double, expected: [Double]) {
    expectClose(
      times.map { spring.value(target: 1, initialVelocity: initialVelocity, time: $0) }, expected, within: 2e-6)
  }

  @Test(arguments: [
    (Spring(duration: 0.5, bounce: 0), [0, 4.212253, 4.494374, 1.706017, 0.147447, 0.000551]),
    (Spring(duration: 1, bounce: -0.5), [1, 2.105805, 2.358892, 2.185527, 1.781623, 1.336839]),
  ])
  func velocities(spring: Spring, expected: [Double]) {
    expectClose(times.map { spring.velocity(target: 1.0, time: $0) }, expected, within: 1e-5)
  }

  @Test func settlingDurations() {
    let (smooth, bouncy) = (Spring(duration: 0.5, bounce: 0), Spring(duration: 0.5, bounce: 0.3))
    let durations = [
      smooth.settlingDuration, smooth.settlingDuration(target: 5.0, epsilon: 0.001),
      smooth.settlingDuration(target: 1.0, initialVelocity: 5, epsilon: 0.001),
      bouncy.settlingDuration(target: 1.0, epsilon: 0.01),
      bouncy.settlingDuration(target: 1.0, initialVelocity: 5, epsilon: 0.001),
      bouncy.settlingDuration(target: 2.0, initialVelocity: 0.5, epsilon: 0.001),
    ]
    expectClose(durations, [0.8, 0.9, 0.7, 0.78295, 0.963528, 1.120573], within: 2e-6)
  }

  /// Recorded by mburger89/MetalUI, swiftui-controls-looks K4d.
  @Test func keyframeSprings() {
    func springs(_ figures: (Double, Double)...) -> [Spring] { figures.map { Spring(duration: $0, bounce: $1) } }
    let shared = springs((0.4, 0), (0.4, 0.5), (0.4, -0.3), (1, 0.3))
    expectClose(
      (shared + springs((0.2, 0.7))).map { $0.value(target: 10.0, time: 0.1) }, [4.656, 6.473, 3.724, 1.457, 13.679],
      within: 0.001)
    expectClose(
      (shared + springs((0.5, 0.15))).map(\.settlingDuration), [0.6, 1.157199, 1.2, 1.953928, 0.876827], within: 2e-6)
  }

  @Test(arguments: [-0.5, 0, 0.3])
  func updatingInStepsFollowsTheClosedForm(bounce: Double) {
    let spring = Spring(duration: 0.5, bounce: bounce)
    var (value, velocity) = (0.0, 2.0)
    for _ in 0..<10 { spring.update(value: &value, velocity: &velocity, target: 1, deltaTime: 0.025) }
    expectClose([value], [spring.value(target: 1, initialVelocity: 2, time: 0.25)], within: 1e-9)
  }
}
