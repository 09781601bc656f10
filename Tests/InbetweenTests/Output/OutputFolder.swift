import Foundation
import Inbetween
import InbetweenCodecs
import InbetweenGraphics

/// A folder that goes away with the test.
final class OutputFolder {
  let path = NSTemporaryDirectory() + "inbetween-output-" + UUID().uuidString

  init() throws { try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: false) }
  deinit { try? FileManager.default.removeItem(atPath: path) }

  subscript(name: String) -> String { path + "/" + name }

  func names(in folder: String = "") throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: self[folder]).sorted()
  }

  func bytes(_ name: String) throws -> [UInt8] { Array(try Data(contentsOf: URL(fileURLWithPath: self[name]))) }

  /// What an APNG shows in the middle of each frame's time.
  func played(_ name: String, fps: Double) throws -> [Picture] {
    let reader = try PNGReader(bytes: bytes(name))
    var (pictures, end) = ([Picture](), 0.0)
    while let (picture, delay) = try reader.next() {
      end += delay
      while (Double(pictures.count) + 0.5) / fps < end { pictures.append(picture) }
    }
    return pictures
  }
}

extension Movie {
  /// A square that slides 40 points in the first second, then rests for half a second.
  static func slide(_ color: Color = .black, fps: Double? = 10) -> Movie {
    Movie(
      size: CGSize(width: 60, height: 20), fps: fps, duration: 1.5, state: -20.0,
      script: [.update(at: 0, animation: .linear(duration: 1)) { $0 = 20 }]
    ) { color.frame(width: 10, height: 10).offset(x: $0.wrappedValue) }
  }

  func pictures() async throws -> [Picture] {
    var pictures: [Picture] = []
    for try await frame in frames { pictures.append(frame.picture) }
    return pictures
  }
}
