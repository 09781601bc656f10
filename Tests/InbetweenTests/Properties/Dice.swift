import Inbetween

/// Seeded choices for a random scene. What it builds is the same at every step; the values in it may change.
@MainActor struct Dice {
  private static let hostileNumbers: [Double] = [
    .nan, .infinity, -.infinity, 0, -1, -500, 1e-300, 1e-9, 1e12, -1e12, 1e300,
  ]

  private var state: UInt64
  /// How often the scene's state has changed.
  var step = 0
  /// Whether some numbers are negative, tiny, huge or not finite.
  let isHostile: Bool

  init(seed: UInt64, isHostile: Bool) { (state, self.isHostile) = (seed, isHostile) }

  /// SplitMix64's mixing function.
  private static func mixed(_ value: UInt64) -> UInt64 {
    var z = value &+ 0x9E37_79B9_7F4A_7C15
    z = (z ^ (z >> 30)) &* 0xBF58_476D_1CE4_E5B9
    z = (z ^ (z >> 27)) &* 0x94D0_49BB_1331_11EB
    return z ^ (z >> 31)
  }

  mutating func seed() -> UInt64 {
    state = Self.mixed(state)
    return state
  }

  /// The same at every step.
  mutating func roll(_ sides: Int) -> Int { Int(seed() % UInt64(sides)) }

  /// One time in three, different at each step.
  mutating func changing(_ sides: Int) -> Int {
    let salt = roll(3) == 0 ? UInt64(step) : 0
    return Int(Self.mixed(seed() &+ salt) % UInt64(sides))
  }

  mutating func flag() -> Bool { Self.mixed(seed() &+ UInt64(step)) % 2 == 0 }

  mutating func pick<Value>(_ values: [Value]) -> Value { values[changing(values.count)] }

  mutating func number(_ range: ClosedRange<Double>) -> Double {
    let sound = range.lowerBound + Double(changing(1001)) / 1000 * (range.upperBound - range.lowerBound)
    let (isOdd, odd) = (changing(5) == 0, pick(Self.hostileNumbers))
    return isHostile && isOdd ? odd : sound
  }

  mutating func color() -> Color { pick([Color.red, .blue, .green, .orange, .primary]).opacity(number(0.4...1.3)) }

  mutating func anchor() -> UnitPoint { UnitPoint(x: number(0...1), y: number(0...1)) }

  mutating func alignment() -> Alignment { pick([.center, .topLeading, .bottomTrailing, .leadingFirstTextBaseline]) }

  /// Unless hostile, it is over within three seconds.
  mutating func animation() -> Animation? {
    let base: Animation =
      switch roll(5) {
      case 0: .linear(duration: number(0...0.5))
      case 1: .timingCurve(number(0...1), number(-1...2), number(0...1), number(-1...2))
      case 2:
        .interpolatingSpring(stiffness: number(150...300), damping: number(18...30), initialVelocity: number(0...9))
      default: .spring(duration: number(0.1...0.4), bounce: number(0...0.3), blendDuration: number(0...0.2))
      }
    return switch roll(8) {
    case 0: nil
    case 1: base.delay(number(0...0.2))
    case 2: base.speed(number(1...3))
    case 3: isHostile ? base.repeatForever() : base.repeatCount(2)
    default: base
    }
  }

  mutating func transition() -> AnyTransition {
    switch roll(10) {
    case 0: .scale(scale: number(0...2), anchor: anchor())
    case 1: .move(edge: pick(Edge.allCases)).combined(with: .opacity)
    case 2: .asymmetric(insertion: .slide, removal: .offset(x: number(-30...30)))
    case 3: .pivot
    case 4: .identity
    case 5: AnyTransition(BlurReplaceTransition(configuration: .upUp))
    case 6: .push(from: .top).animation(animation())
    case 7: AnyTransition.opacity.combined(with: .revealFrom(edge: .leading))
    case 8: AnyTransition(Echo())
    default: AnyTransition(Swap())
    }
  }
}

/// Shows its content twice.
private struct Echo: Transition {
  func body(content: Content, phase: TransitionPhase) -> some View {
    content.background { content.offset(x: 3 + 20 * phase.value).opacity(0.3) }
  }
}

/// Has other views in each phase.
private struct Swap: Transition {
  func body(content: Content, phase: TransitionPhase) -> some View {
    if phase == .willAppear { content.rotationEffect(.degrees(20)) } else if phase.isIdentity { content }
  }
}
