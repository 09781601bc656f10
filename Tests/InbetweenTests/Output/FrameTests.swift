import Inbetween
import InbetweenCodecs
import Testing

@MainActor @Suite struct FrameTests {
  private let black = Frame.Pixel(red: 0, green: 0, blue: 0)
  private let white = Frame.Pixel(red: 255, green: 255, blue: 255)

  @Test func aFrameShowsItsMoment() async throws {
    let frame = try await Movie.slide().frame(at: 0.25)
    #expect(frame.width == 60 && frame.height == 20 && frame.time == 0.25)
    #expect([14, 15, 24, 25].map { frame[x: $0, y: 10] } == [white, black, black, white])
    #expect(frame[x: -1, y: 0].alpha == 0 && frame[x: 0, y: 20].alpha == 0)
    let pixel: Int = 10 * 60 + 15
    #expect(frame.rgba.count == 4800)
    #expect(frame.rgba.dropFirst(pixel * 4).starts(with: [0, 0, 0, 255]))
  }

  @Test func framesThatAreKeptDoNotChangeAndAlphaIsStraight() async throws {
    var movie = Movie.slide(Color(red: 1, green: 0, blue: 0, opacity: 0.2))
    movie.background = .clear
    var frames: [Frame] = []
    for try await frame in movie.frames { frames.append(frame) }
    #expect(frames.map(\.time) == (0..<15).map { Double($0) / 10 })
    #expect(frames[5][x: 30, y: 10] == Frame.Pixel(red: 255, green: 0, blue: 0, alpha: 51))
    for index in [0, 5, 14] { #expect(try await frames[index] == movie.frame(at: frames[index].time)) }
  }

  @Test func aFrameIsWrittenAsAPNGAndUnderNoOtherName() async throws {
    let (folder, frame) = (try OutputFolder(), try await Movie.slide().frame(at: 0))
    try frame.write(to: folder["a.png"])
    #expect(try decodeImage(folder.bytes("a.png")) == frame.picture)
    #expect(throws: MovieError.self) { try frame.write(to: folder["a.gif"]) }
  }
}
