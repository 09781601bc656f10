import Foundation
import InbetweenGraphics

/// A Swift scene with the other files that it needs, and the folders that hold its assets.
struct SwiftProject {
  private static let mostEntriesInAFolder = 20_000

  /// The scene's own file comes first.
  private(set) var files: [SwiftFile]
  private(set) var resourceFolders: [String]
  private(set) var assetCatalogs: [String] = []

  /// A file among `sources` is always taken. From a folder come the files that declare what is in use.
  init(scene: String, sources: [String], view: String? = nil) throws(Failure) {
    files = [try SwiftFile(reading: scene)]
    let home = Self.folder(of: scene)
    resourceFolders = [home]
    let nearby = (try? FileManager.default.contentsOfDirectory(atPath: home)) ?? []
    assetCatalogs = nearby.filter { $0.hasSuffix(".xcassets") }.sorted().map { home + "/" + $0 }

    var seen: Set = [Self.identity(of: scene)]
    var offered: [SwiftFile] = []
    for source in sources.filter({ !SceneFiles.isFolder($0) }) where seen.insert(Self.identity(of: source)).inserted {
      files.append(try SwiftFile(reading: source))
    }
    for source in sources where SceneFiles.isFolder(source) {
      resourceFolders.append(source)
      for path in try Self.contents(of: source) {
        if path.hasSuffix(".xcassets") {
          assetCatalogs.append(path)
          resourceFolders.append(Self.folder(of: path))
        } else if seen.insert(Self.identity(of: path)).inserted, let file = try? SwiftFile(reading: path) {
          offered.append(file)
        }
      }
    }
    takeWhatIsNeeded(from: offered, wanting: view)
  }

  private mutating func takeWhatIsNeeded(from candidates: [SwiftFile], wanting view: String?) {
    var offered = candidates
    let types = Set((files + offered).flatMap { $0.declarations.filter(\.isType).map(\.name) })
    var used = files.reduce(into: Set([view ?? ""])) { $0.formUnion($1.namesInUse(withPreviews: true)) }
    while let index = offered.firstIndex(where: { $0.declares(anyOf: used, besides: declared, projectTypes: types) }) {
      files.append(offered.remove(at: index))
      used.formUnion(files[files.count - 1].namesInUse(withPreviews: false))
    }
  }

  private var declared: Set<String> { Set(files.flatMap { $0.declarations.filter(\.isType).map(\.name) }) }

  /// Whether a catalog gives the app's accent color. Xcode's template has the set, but no color in it.
  var hasAccentColor: Bool {
    assetCatalogs.contains {
      (try? String(contentsOfFile: $0 + "/AccentColor.colorset/Contents.json", encoding: .utf8))?.contains("components")
        == true
    }
  }

  /// The frameworks that the scene imports and Inbetween lacks.
  var missingFrameworks: [String] {
    let imports = files.flatMap(\.declarations).filter { $0.keyword == "import" }.map(\.name)
    return MissingAPI.frameworks.intersection(imports).sorted()
  }

  /// A file beside the scene that declares `name` but is not being compiled.
  func neighbour(declaring name: String) -> String? {
    let home = Self.folder(of: files[0].path)
    let paths = ((try? FileManager.default.contentsOfDirectory(atPath: home)) ?? []).sorted().map { home + "/" + $0 }
    return paths.first { path in
      path.hasSuffix(".swift") && !files.contains { Self.identity(of: $0.path) == Self.identity(of: path) }
        && (try? SwiftFile(reading: path))?.declares(anyOf: [name], besides: [], projectTypes: []) == true
    }
  }

  /// The Swift files and asset catalogs in a folder and below it, in order.
  private static func contents(of folder: String) throws(Failure) -> [String] {
    let root = folder.count > 1 && folder.hasSuffix("/") ? String(folder.dropLast()) : folder
    var (pending, found, count) = ([root], [String](), 0)
    while let path = pending.popLast() {
      if path.hasSuffix(".xcassets") || path.hasSuffix(".swift") && !SceneFiles.isFolder(path) {
        found.append(path)
      } else if path == root || (try? FileManager.default.destinationOfSymbolicLink(atPath: path)) == nil {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
        pending += names.filter { !$0.hasPrefix(".") && $0 != "Package.swift" }.map { path + "/" + $0 }
        count += names.count
      }
      guard count <= mostEntriesInAFolder else {
        throw Failure(.input, "\(folder) holds over \(mostEntriesInAFolder) files. Name a smaller folder in --source.")
      }
    }
    return found.sorted()
  }

  static func folder(of path: String) -> String {
    let parent = (path as NSString).deletingLastPathComponent
    return parent.isEmpty ? "." : parent
  }

  private static func identity(of path: String) -> String { URL(fileURLWithPath: path).resolvingSymlinksInPath().path }
}

extension SwiftFile {
  /// The file's words, less those that only its previews use, which are not compiled unless they are filmed.
  fileprivate func namesInUse(withPreviews: Bool) -> Set<String> {
    guard !withPreviews else { return names }
    let previews = declarations.filter(isOnlyARoot).map(\.tokens)
    let inPreviews = Set(previews.joined().map { self[$0] })
    let elsewhere = tokens.indices.filter { index in !previews.contains { $0.contains(index) } }.map { self[$0] }
    return names.subtracting(inPreviews.subtracting(elsewhere))
  }

  /// Whether the file gives other files something that `used` names.
  fileprivate func declares(anyOf used: Set<String>, besides declared: Set<String>, projectTypes: Set<String>) -> Bool {
    declarations.contains { declaration in
      guard declaration.modifiers.isDisjoint(with: ["private", "fileprivate"]) else { return false }
      switch declaration.keyword {
      case "import", "#Preview", "#if", "#elseif", "#else", "#endif": return false
      case "extension" where projectTypes.contains(declaration.name): return declared.contains(declaration.name)
      case "extension":
        return used.contains(declaration.name) && !conformances(of: declaration).isEmpty
          || members(of: declaration).contains { member in
            !member.modifiers.contains("private") && used.contains(member.name)
              && (member.name.utf8.allSatisfy(SwiftLexer.isNameByte) && member.name != "_"
                || used.contains(declaration.name))
          }
      default: return used.contains(declaration.name) && !declared.contains(declaration.name)
      }
    }
  }
}
