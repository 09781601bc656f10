import Foundation
import Inbetween
import Testing

@testable import InbetweenScenes

/// The package's folder.
let projectFolder = URL(filePath: #filePath).appending(path: "../../../..").standardized

extension Scene {
  init(_ text: String, syntax: Syntax = .yaml, overrides: [String] = []) throws {
    try self.init(Array(text.utf8), name: "s", syntax: syntax, overrides: overrides)
  }
}

/// The faults of a scene that must be refused.
@MainActor func faults(_ text: String, syntax: Syntax = .yaml, overrides: [String] = []) throws -> [Diagnostic] {
  try #require(throws: SceneError.self) { try Scene(text, syntax: syntax, overrides: overrides) }.diagnostics
}

/// A moment of a scene, on a canvas of 100 × 100 points.
@MainActor func frame(of text: String, at time: Double = 0, overrides: [String] = []) async throws -> Frame {
  var movie = try Scene(text, overrides: overrides).movie
  (movie.size, movie.duration, movie.text) = (CGSize(width: 100, height: 100), time + 1, .placeholder)
  return try await movie.frame(at: time)
}

extension Frame {
  /// The columns and rows that hold anything but white.
  var inked: (x: ClosedRange<Int>, y: ClosedRange<Int>)? {
    let points = (0..<height).flatMap { y in (0..<width).map { (x: $0, y: y) } }.filter {
      color($0.x, $0.y) != 0xFFFFFF
    }
    guard let left = points.map(\.x).min(), let right = points.map(\.x).max(), let top = points.first,
      let bottom = points.last
    else { return nil }
    return (left...right, top.y...bottom.y)
  }

  /// A pixel as 0xRRGGBB.
  func color(_ x: Int, _ y: Int) -> Int {
    let pixel = self[x: x, y: y]
    return Int(pixel.red) << 16 | Int(pixel.green) << 8 | Int(pixel.blue)
  }
}

extension Node {
  /// The value on one line, with every scalar in quotes.
  var flat: String {
    switch content {
    case .missing: "missing"
    case .null: "null"
    case .scalar(let text): "'\(text)'"
    case .list(let items): "[\(items.map(\.flat).joined(separator: " "))]"
    case .map(let entries): "{\(entries.map { "\($0.key)=\($0.value.flat)" }.joined(separator: " "))}"
    }
  }

  init(reading text: String, as syntax: Syntax?) throws(Fault) {
    self = try Syntax.read(SourceFile(name: "s", bytes: Array(text.utf8)), as: syntax)
  }
}
