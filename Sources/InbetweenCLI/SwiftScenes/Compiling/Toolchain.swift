import Foundation
import InbetweenGraphics

/// The installed Swift compiler, and the modules of this build that a scene is compiled against.
struct Toolchain: Sendable {
  /// This program, with symbolic links resolved.
  static let executable =
    ((try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/exe")).map { URL(fileURLWithPath: $0) }
    ?? Bundle.main.executableURL ?? URL(fileURLWithPath: CommandLine.arguments[0])).resolvingSymlinksInPath()

  let compiler: String
  let modules: String
  let environment: [String: String]

  /// `INBETWEEN_SWIFTC` names the compiler; otherwise it is looked up on `PATH`.
  init(environment: [String: String]) throws(Failure) {
    self.environment = environment
    let chosen = environment["INBETWEEN_SWIFTC"]
    guard let compiler = Self.find(chosen ?? "swiftc", in: environment) else {
      let problem = chosen.map { "INBETWEEN_SWIFTC names '\($0)', which is not a program" } ?? "swiftc is not on PATH"
      throw Failure(
        .machine, "a Swift scene needs the Swift compiler, and \(problem). Install Swift, or write the scene as YAML.")
    }
    self.compiler = compiler
    let home = Self.executable.deletingLastPathComponent()
    let places = ["Modules", "../lib/inbetween"].map { home.appendingPathComponent($0).standardized.path }
    let isComplete = { FileManager.default.fileExists(atPath: $0 + "/InbetweenSwiftUI.swiftmodule") }
    guard let modules = places.first(where: isComplete) else {
      throw Failure(
        .machine,
        "a Swift scene needs Inbetween's modules, which are not in \(places.joined(separator: " or ")). "
          + "Install with 'make install' rather than copying the program alone.")
    }
    self.modules = modules
  }

  /// The program that turns addresses into lines, if there is one.
  var symbolizer: String? {
    let folder = URL(fileURLWithPath: compiler).resolvingSymlinksInPath().deletingLastPathComponent().path
    return Self.find(folder + "/llvm-symbolizer", in: environment) ?? Self.find("llvm-symbolizer", in: environment)
  }

  /// Changes whenever the compiler or this program does.
  var fingerprint: String {
    [URL(fileURLWithPath: compiler).resolvingSymlinksInPath().path, Self.executable.path].map { path in
      let attributes = (try? FileManager.default.attributesOfItem(atPath: path)) ?? [:]
      let modified = (attributes[.modificationDate] as? Date)?.timeIntervalSince1970 ?? 0
      return "\(path) \(attributes[.size] ?? 0) \(modified)"
    }.joined(separator: "\n")
  }

  /// The arguments that make a library whose undefined symbols this program supplies.
  func arguments(compiling files: [String], to library: String, moduleCache: String) -> [String] {
    [
      "-emit-library", "-parse-as-library", "-module-name", "UserScene", "-swift-version", "5", "-D", "DEBUG",
      "-Onone", "-wmo", "-gline-tables-only", "-enable-bare-slash-regex", "-suppress-warnings",
      "-diagnostic-style=llvm", "-no-color-diagnostics", "-typo-correction-limit", "3",
      "-module-alias", "SwiftUI=InbetweenSwiftUI", "-I", modules, "-module-cache-path", moduleCache, "-o", library,
    ] + files
  }

  private static func find(_ program: String, in environment: [String: String]) -> String? {
    let folders = environment["PATH", default: ""].split(separator: ":")
    return (program.contains("/") ? [program] : folders.map { "\($0)/\(program)" })
      .first { FileManager.default.isExecutableFile(atPath: $0) && !SceneFiles.isFolder($0) }
  }
}
