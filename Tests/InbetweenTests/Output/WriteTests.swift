import Foundation
import Inbetween
import InbetweenCodecs
import InbetweenGraphics
import Testing

@MainActor @Suite struct WriteTests {
  @Test(arguments: [true, false]) func everyLosslessOutputHoldsTheFrames(isOpaque: Bool) async throws {
    var movie = Movie.slide(.red.opacity(0.7))
    movie.background = isOpaque ? nil : .clear
    let (folder, pictures) = (try OutputFolder(), try await movie.pictures())
    let summaries = try await movie.write(
      to: ["a.png", "a.RGBA", "frames/"].map { folder[$0] }, options: .init(jobs: 3))
    #expect(summaries.map(\.format) == [.apng, .rgba, .png] && summaries.allSatisfy { $0.duration == 1.5 })
    #expect(try folder.played("a.png", fps: 10) == pictures && summaries[0].byteCount == folder.bytes("a.png").count)
    #expect(try folder.bytes("a.RGBA") == pictures.flatMap { $0.pixels.withUnsafeBytes(Array.init) })
    #expect(try folder.names(in: "frames").map { try decodeImage(folder.bytes("frames/" + $0)) } == pictures)
  }

  @Test(arguments: ["png", "gif"]) func theWorkerCountChangesNoByte(ending: String) async throws {
    let (folder, movie) = (try OutputFolder(), Movie.slide(.orange, fps: 33))
    for jobs in [1, 2, 7] { try await movie.write(to: folder["\(jobs).\(ending)"], options: .init(jobs: jobs)) }
    #expect(try Set(folder.names().map(folder.bytes)).count == 1)
  }

  @Test func aRangeKeepsItsNumbersAndTheOtherFrames() async throws {
    let (folder, movie) = (try OutputFolder(), Movie.slide())
    try await movie.write(to: folder["f%02d.png"], options: .init(frames: 3...4))
    let summary = try await movie.write(to: folder["f%02d.png"], options: .init(frames: 14 ... .max))
    #expect(try folder.names() == ["f03.png", "f04.png", "f14.png"] && summary.warnings.count == 1)
    #expect(try await decodeImage(folder.bytes("f04.png")) == movie.frame(at: 0.4).picture)
  }

  @Test func aMomentIsAPlainStill() async throws {
    let (folder, movie) = (try OutputFolder(), Movie.slide())
    try await movie.write(to: folder["a.png"], options: .init(time: 0.33))
    let reader = try PNGReader(bytes: folder.bytes("a.png"))
    #expect(!reader.isAnimated)
    #expect(try await reader.next()?.picture == movie.frame(at: 0.33).picture)
  }

  @Test func aGIFIsDrawnAtNoMoreThanFifty() async throws {
    let folder = try OutputFolder()
    let unasked = try await Movie.slide(fps: nil).write(to: [folder["a.gif"], folder["a.png"]], options: .init())
    #expect(unasked.map(\.frameCount) == [75, 90] && unasked.allSatisfy(\.warnings.isEmpty))
    let asked = try await Movie.slide(fps: 100).write(to: folder["a.gif"], options: .init(frames: 50...99))
    #expect(asked.fps == 50 && asked.duration == 0.5 && asked.warnings.count == 1)
  }

  @Test func theColorThatAnAPNGKeepsForItselfCanStillBeDrawn() async throws {
    let (folder, movie) = (try OutputFolder(), Movie.slide(Color(red: 3 / 255, green: 251 / 255, blue: 137 / 255)))
    let pictures = try await movie.pictures()
    guard case .rgb(let key) = PixelLayout.rgb() else { return }
    try #require(pictures[0].pixels.contains(key))
    try await movie.write(to: folder["a.png"])
    #expect(try folder.played("a.png", fps: 10) == pictures)
  }

  @Test func theSmallestFileIsSmallerAndTheSame() async throws {
    let (folder, movie) = (try OutputFolder(), Movie.slide(.blue, fps: 30))
    let fast = try await movie.write(to: folder["fast.png"])
    let small = try await movie.write(to: folder["small.png"], options: .init(effort: .smallest))
    #expect(small.byteCount < fast.byteCount)
    #expect(try folder.played("small.png", fps: 30) == folder.played("fast.png", fps: 30))
  }

  @Test func aSizeLimitGivesUpOnlyWhatItMust() async throws {
    let (folder, movie) = (try OutputFolder(), Movie.slide(fps: 50))
    let full = try await movie.write(to: folder["a.gif"])
    #expect(try await movie.write(to: folder["a.gif"], options: .init(maxBytes: full.byteCount)).compromises == [])
    let less = try await movie.write(to: folder["a.gif"], options: .init(maxBytes: full.byteCount - 1))
    #expect(less.compromises.contains("30 fps instead of 50") && less.width == 60 && less.duration == 1.5)
    await #expect(throws: MovieError.self) { try await movie.write(to: folder["a.gif"], options: .init(maxBytes: 20)) }
    #expect(try folder.bytes("a.gif").count == less.byteCount && less.byteCount < full.byteCount)
  }

  @Test func anOptionWithNoEffectIsNamed() async throws {
    let folder = try OutputFolder()
    let summary = try await Movie.slide().write(to: folder["a.png"], options: .init(dithering: .ordered))
    #expect(summary.warnings.count == 1 && summary.warnings[0].contains("dithering"))
  }

  @Test(
    arguments: [
      ("a.txt", .init()), ("a.png", .init(plays: -1)), ("a.gif", .init(plays: .max)), ("a.png", .init(jobs: 0)),
      ("a.png", .init(frames: 15...20)), ("a.png", .init(frames: -1...2)), ("a.png", .init(frames: 0...1, time: 0)),
      ("a.png", .init(time: .nan)), ("a.png", .init(format: .png)), ("f/", .init(format: .gif)), ("f/", .init(time: 0)),
      ("f/", .init(maxBytes: 1000)), ("a.png", .init(maxBytes: 0)),
    ] as [(String, Movie.WriteOptions)])
  func aSenselessRequestWritesNothing(name: String, options: Movie.WriteOptions) async throws {
    let folder = try OutputFolder()
    let error = await #expect(throws: MovieError.self) {
      try await Movie.slide().write(to: folder[name], options: options)
    }
    #expect(try error?.failure.cause == .input && folder.names().isEmpty)
  }

  @Test func noInputIsOverwrittenAndNoOutputIsWrittenTwice() async throws {
    let folder = try OutputFolder()
    try await Movie.slide().frame(at: 0).write(to: folder["logo.png"])
    try FileManager.default.createSymbolicLink(atPath: folder["link.png"], withDestinationPath: "logo.png")
    let before = try folder.bytes("logo.png")
    var (reading, protecting) = (Movie(duration: 0.1) { Image("logo") }, Movie.WriteOptions())
    (reading.resourceFolders, protecting.protectedPaths) = ([folder.path], [folder["logo.png"]])
    await #expect(throws: MovieError.self) { try await reading.write(to: folder["link.png"]) }
    await #expect(throws: MovieError.self) {
      try await Movie.slide().write(to: folder["link.png"], options: protecting)
    }
    await #expect(throws: MovieError.self) {
      try await Movie.slide().write(to: [folder["a.png"], folder["./a.png"]], options: .init())
    }
    #expect(try folder.bytes("logo.png") == before && folder.names() == ["link.png", "logo.png"])
  }

  @Test(arguments: [1, 3]) func aMovieThatFailsOrIsCancelledMidwayKeepsTheOldFiles(jobs: Int) async throws {
    let folder = try OutputFolder()
    try AtomicFile.write([1], to: folder["a.gif"])
    let paths = [folder["a.gif"], folder["frames/"]]
    var failing = Movie.slide()
    failing.add([.tap("nothing", at: 1)])
    await #expect(throws: MovieError.self) { try await failing.write(to: paths, options: .init(jobs: jobs)) }

    var options = Movie.WriteOptions(jobs: jobs)
    options.progress = { done, _ in if done == 2 { withUnsafeCurrentTask { $0?.cancel() } } }
    let task = Task { [options] in try await Movie.slide().write(to: paths, options: options) }
    await #expect(throws: CancellationError.self) { try await task.value }
    #expect(try folder.names() == ["a.gif"] && folder.bytes("a.gif") == [1])
  }
}
