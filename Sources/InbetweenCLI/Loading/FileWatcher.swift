import Foundation

/// Notices when files are saved, replaced, created or removed.
///
/// It polls, which also works on network and container mounts and with editors that save by renaming.
struct FileWatcher {
  private struct Stamp: Equatable {
    var modified: Date?
    var size: UInt64?
    var inode: UInt64?
  }

  private static let interval = Duration.milliseconds(100)
  private var stamps: [String: Stamp] = [:]

  /// Starts watching. Make the watcher before reading the files, so that no save is missed.
  init(_ paths: [String]) { add(paths) }

  /// Watches these files as well.
  mutating func add(_ paths: [String]) {
    for path in paths where stamps[path] == nil { stamps[path] = Self.stamp(of: path) }
  }

  /// Returns once a file has changed and its editor has stopped writing.
  mutating func nextChange() async throws {
    repeat { try await Task.sleep(for: Self.interval) } while !refresh()
    repeat { try await Task.sleep(for: Self.interval / 2) } while refresh()
  }

  /// Whether any file has changed since the last look.
  mutating func refresh() -> Bool {
    let before = stamps
    for path in before.keys { stamps[path] = Self.stamp(of: path) }
    return stamps != before
  }

  private static func stamp(of path: String) -> Stamp {
    let attributes = try? FileManager.default.attributesOfItem(
      atPath: URL(filePath: path).resolvingSymlinksInPath().path)
    return Stamp(
      modified: attributes?[.modificationDate] as? Date, size: attributes?[.size] as? UInt64,
      inode: attributes?[.systemFileNumber] as? UInt64)
  }
}
