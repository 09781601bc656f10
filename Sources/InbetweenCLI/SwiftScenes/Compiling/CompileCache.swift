import Foundation
import InbetweenGraphics

/// The folder where compiled scenes are kept, each under a digest of all that went into it.
struct CompileCache: Sendable {
  private static let librariesKept = 200
  /// Scratch files this old were left by a run that was killed.
  private static let scratchLifetime: TimeInterval = 3600

  let folder: String

  /// Uses the user's cache folder, or a private one among the temporary files when that cannot be written.
  init(environment: [String: String]) throws(Failure) {
    let bases = [environment["XDG_CACHE_HOME"], environment["HOME"].map { $0 + "/.cache" }].compactMap { $0 }
    let usual = bases.first { $0.hasPrefix("/") }.map { [$0 + "/inbetween"] } ?? []
    let choices = usual + [environment["TMPDIR", default: "/tmp"] + "/inbetween-\(getuid())"]
    guard let folder = choices.first(where: Self.claim) else {
      throw Failure(.machine, "cannot keep compiled scenes in \(choices.joined(separator: " or "))")
    }
    self.folder = folder
  }

  /// What is in the folder gets run, so nobody else may be able to write there.
  private static func claim(_ folder: String) -> Bool {
    try? FileManager.default.createDirectory(
      atPath: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    var status = stat()
    return stat(folder, &status) == 0 && status.st_uid == getuid() && status.st_mode & 0o022 == 0
      && access(folder, W_OK | X_OK) == 0
  }

  var moduleCache: String { folder + "/modules" }

  /// Where the library made from these inputs belongs.
  func library(for inputs: [[UInt8]]) -> String {
    // FNV-1a, 128 bits.
    var digest: UInt128 = 0x6C62_272E_07BB_0142_62B8_2175_6295_C58D
    for byte in inputs.flatMap({ "\($0.count):".utf8 + $0 }) {
      digest = (digest ^ UInt128(byte)) &* 0x0100_0000_0000_0000_0000_013B
    }
    return "\(folder)/scene-\(String(digest, radix: 36)).so"
  }

  /// A path that nothing else uses.
  func scratchPath() -> String { "\(folder)/scratch-\(UUID().uuidString)" }

  /// Removes the oldest libraries, and what killed runs left behind.
  func tidy() {
    let entries = ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).map { name in
      let attributes = try? FileManager.default.attributesOfItem(atPath: "\(folder)/\(name)")
      return (name: name, age: -((attributes?[.modificationDate] as? Date)?.timeIntervalSinceNow ?? 0))
    }
    let libraries = entries.filter { $0.name.hasPrefix("scene-") }.sorted { $0.age < $1.age }
    let litter = entries.filter { $0.name.hasPrefix("scratch-") && $0.age > Self.scratchLifetime }
    for entry in libraries.dropFirst(Self.librariesKept) + litter {
      try? FileManager.default.removeItem(atPath: "\(folder)/\(entry.name)")
    }
  }
}
