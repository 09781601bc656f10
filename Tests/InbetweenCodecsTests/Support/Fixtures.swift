import Foundation
import InbetweenGraphics

@testable import InbetweenCodecs

/// A folder that goes away with the test.
final class Sandbox {
  let path = NSTemporaryDirectory() + "inbetween-test-" + UUID().uuidString

  init() throws { try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: false) }
  deinit { try? FileManager.default.removeItem(atPath: path) }

  subscript(name: String) -> String { path + "/" + name }

  func names(in folder: String = "") throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: self[folder]).sorted()
  }

  func bytes(_ name: String) throws -> [UInt8] { Array(try Data(contentsOf: URL(fileURLWithPath: self[name]))) }
}

/// SplitMix64.
struct SeededGenerator: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let again = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return again ^ again >> 31
  }

  mutating func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &self) }
}

func rgba(_ red: Int, _ green: Int, _ blue: Int, _ alpha: Int = 255) -> UInt32 {
  UInt32(red | green << 8 | blue << 16 | alpha << 24)
}

func picture(_ width: Int, _ height: Int, _ pixel: (Int, Int) -> UInt32) -> Picture {
  Picture(width: width, height: height, pixels: (0..<width * height).map { pixel($0 % width, $0 / width) })
}

/// Flat, striped, noisy and graded rectangles painted over one another, with some frames left unchanged.
/// With `colors`, no others appear.
func randomMovie(seed: UInt64, colors: [UInt32]? = nil, isOpaque: Bool = true) -> [Picture] {
  var random = SeededGenerator(state: seed)
  let (width, height) = (random.number(1...(seed % 3 == 0 ? 300 : 40)), random.number(1...24))
  func color() -> UInt32 {
    let alpha = isOpaque || random.number(0...1) == 0 ? 255 : random.number(1...255)
    return colors?.randomElement(using: &random) ?? UInt32(random.number(0...0xFF_FFFF) | alpha << 24)
  }
  let background = isOpaque ? color() : 0
  var canvas = picture(width, height) { _, _ in background }
  return (0..<random.number(1...8)).map { _ in
    for _ in 0..<random.number(0...3) {
      let (left, top, kind) = (random.number(0...width - 1), random.number(0...height - 1), random.number(0...4))
      let (right, stripes) = (random.number(left...width - 1), [color(), color(), color()])
      for y in top...random.number(top...height - 1) {
        for x in left...right {
          canvas[x, y] =
            switch kind {
            case 0: color()
            case 1: stripes[(x + y) / 3 % 3]
            case 2 where colors == nil: rgba(x % 256, y * 5, (x + y) % 256)
            case 3: background
            default: stripes[0]
            }
        }
      }
    }
    return canvas
  }
}

/// The file that a writer makes of `frames`, when `threads` encode at once.
func encoded(
  _ frames: [Picture], delay: Double = 0.05, threads: Int = 1, writer: (AtomicFile) throws -> any MovieWriter
) throws -> [UInt8] {
  let sandbox = try Sandbox()
  let file = try AtomicFile(path: sandbox["movie"])
  let (writer, turns, group) = (try writer(file), Turns(), DispatchGroup())
  @Sendable func encode(from first: Int) throws {
    let encoder = writer.makeEncoder()
    for index in stride(from: first, to: frames.count, by: threads) {
      try encoder(SourceFrame(picture: frames[index], damage: [frames[0].bounds], delay: delay, turn: turns[index]))
    }
  }
  for thread in 1..<threads {
    group.enter()
    Thread.detachNewThread {
      do { try encode(from: thread) } catch { turns.abandon() }
      group.leave()
    }
  }
  try encode(from: 0)
  group.wait()
  try writer.finish()
  try file.commit()
  return try sandbox.bytes("movie")
}

/// What a player shows.
struct Played {
  var frames: [(picture: Picture, delay: Double)] = []
  /// Zero is forever.
  var plays = 1

  var duration: Double { frames.map(\.delay).reduce(0, +) }

  /// The pictures in the middle of each `step` of time, however repeats were merged.
  func sampled(every step: Double = 0.05) -> [Picture] {
    var (pictures, end) = ([Picture](), 0.0)
    for (picture, delay) in frames {
      end += delay
      while (Double(pictures.count) + 0.5) * step < end { pictures.append(picture) }
    }
    return pictures
  }
}
