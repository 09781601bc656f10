import Inbetween
import InbetweenGraphics
import Testing

/// What a movie does about the settings that it is not given.
@MainActor @Suite struct PlanningTests {
  private func slider(size: CGSize? = CGSize(width: 300, height: 40), _ script: [Movie.Event<Double>]) -> Movie {
    Movie(size: size, fps: 20, state: 0.0, script: script) { x in
      Color.black.frame(width: 20, height: 20).offset(x: x.wrappedValue)
    }
  }

  private func loader(delays: [Double], periods: [Double]) -> Movie {
    Movie(size: CGSize(width: 100, height: 60), fps: 20, state: false, script: [.set(true, at: 0)]) { isOn in
      ForEach(delays.indices, id: \.self) { index in
        Color.black.opacity(isOn.wrappedValue ? 0 : 1)
          .animation(
            .linear(duration: periods[index] / 2).repeatForever().delay(delays[index]), value: isOn.wrappedValue)
      }
    }
  }

  @Test func itEndsHalfASecondAfterMotionRests() async throws {
    let playback = try await slider([.set(100, at: 0.5, animation: .linear(duration: 12))]).play()
    #expect(playback.frameCount == 260 && playback.warnings.messages == [])
  }

  @Test func loopsGetTheirCommonPeriod() async throws {
    #expect(try await loader(delays: [0, 0], periods: [1, 1.5]).play().frameCount == 60)
  }

  @Test func staggeredLoopsJoinUpWithThemselves() async throws {
    let movie = loader(delays: [0, 0.3], periods: [1, 1])
    #expect(try await movie.play().frameCount == 20)
    #expect(try await movie.frame(at: 0).rgba == movie.frame(at: 1).rgba)
    #expect(try await movie.frame(at: 0).rgba != movie.frame(at: 0.5).rgba)
  }

  @Test func loopsThatNeverMeetStopAtTenSecondsAndSaySo() async throws {
    let playback = try await loader(delays: [0, 0], periods: [3.1, 3.7]).play()
    #expect(playback.frameCount == 200 && playback.warnings.messages.first?.contains("10 s") == true)
  }

  @Test func theCanvasFitsTheWholeMotion() async throws {
    let playback = try await slider(
      size: nil, [.set(40, at: 0, animation: .linear), .set(0, at: 1, animation: .linear)]
    ).play()
    #expect(playback.width == 100 && playback.height == 20)
  }

  @Test func contentThatTakesAllTheRoomGetsAPhone() async throws {
    let playback = try await Movie { Color.red }.play()
    #expect(playback.width == 393 && playback.height == 852)
  }

  @Test func speedHoldAndPaddingReshapeTheMovie() async throws {
    var movie = slider([.set(100, at: 0, animation: .linear(duration: 2))])
    movie.duration = 1
    let plain = try await movie.frame(at: 0.9)
    (movie.speed, movie.hold) = (2, 1)
    #expect(try await movie.play().frameCount == 30)
    #expect(try await movie.frame(at: 1.2).rgba == plain.rgba)
    (movie.padding, movie.scale) = (5, 2)
    #expect(try await movie.frame(at: 0).width == 620)
  }

  @Test func anEventAfterTheEndIsNamed() async throws {
    var movie = slider([.set(1, at: 3)])
    movie.duration = 1
    #expect(try await movie.play().warnings.messages == ["the change at 3 s comes after the movie's end at 1 s"])
  }

  @Test func aMomentLooksTheSameAtAnyFrameRate() async throws {
    var movie = slider([
      .set(120, at: 0.013, animation: .bouncy), .set(-80, at: 0.171, animation: .snappy),
      .set(20, at: 0.4, animation: .easeInOut(duration: 0.5)),
    ])
    movie.duration = 1
    func frames(fps: Double) async throws -> [[UInt8]] {
      movie.fps = fps
      var all: [[UInt8]] = []
      for try await frame in movie.frames { all.append(frame.rgba) }
      return all
    }
    let (fast, slow) = try await (frames(fps: 60), frames(fps: 30))
    #expect(stride(from: 0, to: 60, by: 2).map { fast[$0] } == slow)
  }

  @Test func aDragMovesEvenlyAndLeavesAMarkOnRequest() async throws {
    let drag = Movie.Event<Double>.drag(from: CGPoint(x: 150, y: 30), to: CGPoint(x: 250, y: 30), at: 0.5)
    var movie = Movie(size: CGSize(width: 300, height: 60), state: 0.0, script: [drag]) { x in
      Color.black.frame(width: 20, height: 20).offset(x: x.wrappedValue)
        .gesture(DragGesture().onChanged { x.wrappedValue = $0.translation.width })
    }
    let plain = try await movie.frame(at: 0.75)
    #expect([189, 190, 209, 210].map { plain[x: $0, y: 30].red } == [255, 0, 0, 255])
    movie.showsTouches = true
    #expect(try await movie.frame(at: 0.75)[x: 215, y: 30].red < 255)
  }

  @Test func badSettingsNameTheirLimit() async throws {
    func refusal(_ change: (inout Movie) -> Void) async -> String {
      var movie = slider([])
      change(&movie)
      return await #expect(throws: MovieError.self) { _ = try await movie.play() }?.description ?? ""
    }
    #expect(await refusal { $0.fps = 241 }.contains("240"))
    #expect(await refusal { $0.scale = .nan }.contains("scale"))
    #expect(await refusal { $0.size = CGSize(width: 20000, height: 1) }.contains("16384"))
    #expect(await refusal { $0.size = CGSize(width: 9000, height: 9000) }.contains("64 megapixels"))
    #expect(await refusal { $0.duration = 1e12 }.contains("100000 frames"))
    #expect(await refusal { $0.add([.tap(at: -1)]) }.contains("negative"))
    #expect(await refusal { $0.add([.tap(at: 0)]) }.contains("nothing to tap"))
  }
}
