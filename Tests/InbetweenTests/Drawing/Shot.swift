import Foundation
import Inbetween
import Testing

/// A view on a white canvas of 100 × 100, at one moment.
@MainActor struct Shot {
  static let red = Color(red: 1, green: 0, blue: 0)
  static let blue = Color(red: 0, green: 0, blue: 1)

  private let frame: Frame

  init(width: Double = 100, at time: Double = 0, @ViewBuilder _ content: @escaping @MainActor () -> some View)
    async throws
  {
    frame = try await Movie(size: CGSize(width: width, height: 100), duration: 10, content: content).frame(at: time)
  }

  /// A flag is switched on at time zero, by a linear animation of one second.
  init(switchedFor time: Double, @ViewBuilder _ content: @escaping @MainActor (Bool) -> some View) async throws {
    frame = try await Self.switching(duration: 10, content).frame(at: time)
  }

  static func switching(duration: Double? = nil, @ViewBuilder _ content: @escaping @MainActor (Bool) -> some View)
    -> Movie
  {
    Movie(
      size: CGSize(width: 100, height: 100), duration: duration, state: false,
      script: [.set(\.self, to: true, at: 0, animation: .linear(duration: 1))]
    ) { content($0.wrappedValue) }
  }

  subscript(x: Int, y: Int) -> [Int] {
    let pixel = frame[x: x, y: y]
    return [Int(pixel.red), Int(pixel.green), Int(pixel.blue)]
  }

  /// The area that is dark in the green channel.
  var ink: Double {
    stride(from: 1, to: frame.width * 400, by: 4).reduce(0) { [bytes = frame.rgba] in $0 + 1 - Double(bytes[$1]) / 255 }
  }

  /// The first column of the middle row that is dark in the green channel.
  var leftEdge: Int? { (0..<frame.width).first { self[$0, 50][1] < 128 } }

  static func expect(
    _ seen: [Int], _ wanted: [Int], within tolerance: Int = 1, at location: SourceLocation = #_sourceLocation
  ) {
    let isClose = seen.count == wanted.count && zip(seen, wanted).allSatisfy { abs($0 - $1) <= tolerance }
    #expect(isClose, "\(seen) is not within \(tolerance) of \(wanted)", sourceLocation: location)
  }

  func expect(ink wanted: Double, within tolerance: Double = 3, at location: SourceLocation = #_sourceLocation) {
    let seen = ink
    #expect(
      abs(seen - wanted) <= tolerance, "\(seen) is not within \(tolerance) of \(wanted)", sourceLocation: location)
  }
}
