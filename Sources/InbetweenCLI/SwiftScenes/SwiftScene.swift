import Inbetween
import InbetweenGraphics

/// A scene that is an ordinary SwiftUI file. It is compiled into a library, which is loaded into this process.
enum SwiftScene {
  static let defaultTimeLimit = 10.0

  @MainActor static func load(_ path: String, _ arguments: Arguments, _ console: Console) throws -> LoadedScene {
    let timeLimit = try arguments.number(.timeLimit, in: 0.1...86_400) ?? defaultTimeLimit
    let project = try SwiftProject(scene: path, sources: arguments.texts(.source), view: arguments.text(.view))
    let sources = SceneSources(project, root: try RootView.choose(named: arguments.text(.view), in: project.files))
    let toolchain = try Toolchain(environment: console.environment)
    let cache = try CompileCache(environment: console.environment)
    switch try SceneCompiler(toolchain: toolchain, cache: cache).compile(sources) {
    case .rejected(let output):
      throw CompilerReport(output: output, sources: sources, project: project).failure
    case .library(let compiled):
      try SceneProcess.rehearseIfNeeded(path, arguments, console)
      SceneProcess.divertPrinting()
      let suspect = SceneGuard.Suspect(
        path: path, library: compiled, sources: sources, toolchain: toolchain, timeLimit: timeLimit, console: console)
      let library = try SceneLibrary(path: compiled, cache: cache, suspect: suspect)
      var movie = Movie(state: library.makeRoot()) { $0.wrappedValue }
      movie.resourceFolders = project.resourceFolders
      movie.tapsOnlyTarget = true
      return LoadedScene(movie: movie, files: project.files.map(\.path))
    }
  }
}

extension Option {
  static let timeLimit = Option(
    "time-limit", .text("SECONDS"), help: "Stop a Swift scene whose code runs this long without returning (default 10)")
}
