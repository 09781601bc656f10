import InbetweenSwiftUI

/// Notes what happens in a play, and when.
@MainActor final class Diary {
  private(set) var entries: [String] = []

  func note(_ entry: Any) { entries.append("\(entry) at \(CACurrentMediaTime())") }

  /// Plays a view up to a time, and gives what it noted.
  static func of(until seconds: Double = 10, seed: UInt64 = 0, _ content: @escaping (Diary) -> some View) async throws
    -> [String]
  {
    var settings = Stage.Settings(canvas: CGSize(width: 200, height: 100), room: CGSize(width: 200, height: 100))
    settings.seed = seed
    let (stage, diary) = (Stage(settings), Diary())
    defer { stage.close() }
    try await stage.show { content(diary) }
    try await stage.advance(to: Time(seconds: seconds))
    return diary.entries
  }

  /// Runs code as a view appears.
  static func ofCode(until seconds: Double = 10, seed: UInt64 = 0, _ code: @escaping (Diary) -> Void) async throws
    -> [String]
  {
    try await of(until: seconds, seed: seed) { diary in Color.red.onAppear { code(diary) } }
  }
}
