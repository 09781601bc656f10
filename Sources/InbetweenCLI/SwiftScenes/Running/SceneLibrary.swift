import Foundation
import Inbetween
import InbetweenGraphics

/// A compiled scene, which is loaded into this process.
@MainActor final class SceneLibrary {
  private typealias Entry = @convention(c) (UnsafeMutableRawPointer) -> Void

  private let path: String
  private let cache: CompileCache
  private let suspect: SceneGuard.Suspect
  private var entry: Entry
  private var isFresh = true

  init(path: String, cache: CompileCache, suspect: SceneGuard.Suspect) throws(Failure) {
    (self.path, self.cache, self.suspect) = (path, cache, suspect)
    entry = try Self.loadCopy(of: path, in: cache)
  }

  /// The root view for one play. Each play has its own copy of the library, so that globals and singletons start anew.
  func makeRoot() -> AnyView {
    if !isFresh { entry = (try? Self.loadCopy(of: path, in: cache)) ?? entry }
    isFresh = false
    SceneGuard.watch(suspect)
    var root = AnyView(EmptyView())
    Heartbeat.during { withUnsafeMutablePointer(to: &root) { entry($0) } }
    return root
  }

  private static func loadCopy(of path: String, in cache: CompileCache) throws(Failure) -> Entry {
    let copy = cache.scratchPath()
    defer { unlink(copy) }
    do { try FileManager.default.copyItem(atPath: path, toPath: copy) } catch {
      throw Failure(.machine, "cannot write in \(cache.folder): \(error.localizedDescription)")
    }
    guard let library = dlopen(copy, RTLD_NOW | RTLD_LOCAL), let symbol = dlsym(library, GeneratedCode.entrySymbol)
    else {
      throw Failure(.machine, "cannot load the compiled scene: \(dlerror().map { String(cString: $0) } ?? path)")
    }
    return unsafeBitCast(symbol, to: Entry.self)
  }
}
