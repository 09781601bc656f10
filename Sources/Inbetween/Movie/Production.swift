import InbetweenGraphics

/// One play of a movie: a stage, with the script booked on its clock.
@MainActor final class Production {
  /// How often a moving finger is reported, as on a phone with a fast display.
  private static let touchRate = 120.0

  let stage: Stage
  let script: [Movie.Event<Void>]
  let resources: Resources
  private(set) var marks = TouchMarks()
  private let view: @MainActor () -> AnyView

  init(_ movie: Movie, canvas: CGSize, room: CGSize, warnings: Warnings) {
    var settings = Stage.Settings(canvas: canvas, room: room)
    (settings.scale, settings.appearance, settings.safeAreaInsets) = (
      movie.scale, movie.appearance, movie.safeAreaInsets
    )
    (settings.seed, settings.warnings) = (movie.seed, warnings)
    resources = Resources(folders: movie.resourceFolders, realText: movie.text == .real, warnings: warnings)
    settings.environment.resources = resources
    stage = Stage(settings)
    // State may start timers or draw random numbers as it is made.
    (view, script) = VirtualClock.$current.withValue(stage.clock) { movie.freshCast() }
  }

  isolated deinit { stage.close() }

  /// Builds the scene and runs what happens at time zero.
  func open() async throws(MovieError) {
    try Movie.validate(script)
    try await run {
      try await stage.show(view)
      for event in script { book(event) }
    }
    try await advance(to: .zero)
  }

  func advance(to time: Time) async throws(MovieError) { try await run { try await stage.advance(to: time) } }

  /// In points.
  func displayItem() throws(MovieError) -> DisplayItem? {
    let item = stage.displayItem()
    if let failure = resources.usage.failure { throw MovieError(failure) }
    guard item?.node.layerDepth ?? 0 <= Limits.layerDepth else {
      throw MovieError(
        invalid:
          "blurs, shadows, masks and other layers are nested too deeply: the limit is \(Limits.layerDepth) levels")
    }
    return item
  }

  private func run(_ work: @MainActor () async throws -> Void) async throws(MovieError) {
    do { try await work() } catch { throw MovieError(error as? Failure ?? Failure(.input, "\(error)")) }
  }

  private func book(_ event: Movie.Event<Void>) {
    let time = Time(seconds: event.time)
    stage.clock.schedule(at: time) { [unowned self] in
      // A touch that begins as a drag ends waits for the finger to lift.
      if event.isTouch, marks.isFingerDown { return book(event) }
      switch event.action {
      case .change(let change): change(.constant(()))
      case .tap(let target):
        do throws(Failure) { marks.lift(at: try stage.tap(target), time: time) } catch { stage.fail(error) }
      case .drag(let start, let end, let duration):
        if !stage.press(at: start) {
          let place = "\(Double(start.x).plain),\(Double(start.y).plain)"
          stage.clock.warnings.add("the \(event.summary) at \(event.time.plain) s finds no gesture at \(place)")
        }
        marks.press(at: start)
        moveFinger(step: 1, from: Point(start), to: Point(end), start: event.time, duration: duration)
      }
    }
  }

  private func moveFinger(step: Int, from: Point, to: Point, start: Double, duration: Double) {
    let steps = max(Int((duration * Self.touchRate).rounded()), 1)
    let share = Double(step) / Double(steps)
    let (point, time) = (CGPoint(from + (to - from) * share), Time(seconds: start + duration * share))
    stage.clock.schedule(at: time) { [unowned self] in
      stage.moveFinger(to: point, lifting: false)
      marks.press(at: point)
      guard step == steps else {
        return moveFinger(step: step + 1, from: from, to: to, start: start, duration: duration)
      }
      // The views see the last move before the finger lifts, so what follows starts from there.
      stage.clock.schedule(at: time) { [unowned self] in
        stage.moveFinger(to: point, lifting: true)
        marks.lift(at: point, time: time)
      }
    }
  }
}
