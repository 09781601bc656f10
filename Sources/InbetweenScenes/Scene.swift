import Foundation
import Inbetween
import InbetweenGraphics

/// A scene file, checked in full and ready to play.
@MainActor package struct Scene {
  package let movie: Movie
  /// What is valid but probably not meant.
  package let warnings: [Diagnostic]
  /// The images and fonts that it names.
  package let files: [String]

  /// Reads the file at `path`, or standard input for `-`. Each override is the `NAME=VALUE` of some initial state.
  package init(contentsOf path: String, overrides: [String] = []) throws {
    let folder = path.lastIndex(of: "/").map { String(path[...$0]) } ?? "."
    let name = path == "-" ? "<stdin>" : path
    try self.init(Self.bytes(at: path), name: name, syntax: Syntax(path: path), folder: folder, overrides: overrides)
  }

  /// With no syntax, the text decides. `folder` holds the files that the scene names.
  package init(_ bytes: [UInt8], name: String, syntax: Syntax? = nil, folder: String = ".", overrides: [String] = [])
    throws(SceneError)
  {
    let (text, isWhole) = TextEncoding.decode(bytes.count > Limits.sceneBytes ? [] : bytes)
    let file = SourceFile(name: name, bytes: text)
    let compiler = Compiler(file: file, folder: folder)
    var movie: Movie?
    do throws(Fault) {
      guard bytes.count <= Limits.sceneBytes else {
        throw Fault("the scene is larger than the limit of \(Limits.sceneBytes >> 20) MB", at: .start)
      }
      guard isWhole else {
        let fix = "It may be Latin-1 or Windows-1252. Save the file as UTF-8."
        throw Fault("the text is not valid Unicode from here", at: file.position(ofByte: text.count), fix: fix)
      }
      movie = SceneFile.compile(try Syntax.read(file, as: syntax), overrides: overrides, in: Context(compiler))
    } catch {
      compiler.record(error)
    }
    compiler.finish()

    let diagnostics = compiler.distinctFaults.enumerated().map { index, fault in
      Diagnostic(fault, in: file, overrides: overrides, quotesLine: index < Self.quotedFaults)
    }
    files = compiler.namedFiles.sorted()
    guard let movie, diagnostics.allSatisfy(\.isWarning) else {
      throw SceneError(diagnostics: diagnostics, files: files)
    }
    (self.movie, warnings) = (movie, diagnostics)
  }

  /// Finding a column takes as long as its line, which in a minified scene is the whole file.
  private static let quotedFaults = 100

  /// Reads at most one byte more than a scene may have, since the source may be endless.
  private static func bytes(at path: String) throws(Failure) -> [UInt8] {
    let descriptor = path == "-" ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC)
    func refusal() -> Failure {
      Failure(.input, "cannot read the scene: \(String(cString: strerror(errno)).lowercased())")
    }
    guard descriptor >= 0 else { throw refusal() }
    defer { if path != "-" { close(descriptor) } }
    var (bytes, chunk) = ([UInt8](), [UInt8](repeating: 0, count: 1 << 16))
    while bytes.count <= Limits.sceneBytes {
      let count = read(descriptor, &chunk, chunk.count)
      if count == 0 { break }
      guard count > 0 || errno == EINTR else { throw refusal() }
      bytes += chunk.prefix(max(count, 0))
    }
    return bytes
  }
}

/// Values on the command line are written as they are in a scene.
extension Scene {
  package static func color(_ text: String) -> Color? { parse(text, as: .color) }
  package static func size(_ text: String) -> CGSize? { parse(text, as: .size) }

  /// The names of the phones that `size` knows.
  package static var sizeNames: [String] { Kind.size.notations.flatMap { $0.names(in: scratch) } }

  private static var scratch: Compiler { Compiler(file: SourceFile(name: "", bytes: []), folder: ".") }

  private static func parse<Result>(_ text: String, as kind: Kind<Result>) -> Result? {
    let compiler = scratch
    let result = try? Context(compiler).reading(.data).value(Node(argument: text, at: .start), as: kind)(.empty)
    return compiler.faults.isEmpty ? result : nil
  }
}
