import Foundation

/// The Swift that is compiled together with a scene.
enum GeneratedCode {
  /// The C name of the function that hands over the root view.
  static let entrySymbol = "inbetween_scene_entry"

  /// Goes at the end of the root's file, where private types can be seen.
  static func entry(for root: RootView) -> String {
    let argument =
      switch root.kind {
      case .preview: "view: \(SourceRewriter.previewType)()"
      case .provider: "previews: \(root.declaration.name).self"
      case .app: "app: \(root.declaration.name).self"
      case .view: "view: \(root.declaration.name)()"
      }
    return """

      @_spi(SceneEntry) import SwiftUI
      @MainActor @_cdecl("\(entrySymbol)") public func inbetweenSceneEntry(_ address: UnsafeMutableRawPointer) {
        SwiftUI.SceneEntry(address).show(\(argument))
      }

      """
  }

  /// A file of its own, whose declarations shadow imported ones in the whole scene.
  static func prelude(for project: SwiftProject) -> String {
    let printers = ["print", "debugPrint"].map { name in
      """
      func \(name)(_ items: Any..., separator: String = " ", terminator: String = "\\n") {
        guard SwiftUI.SceneEntry.isAudible else { return }
        let texts = items.map { String(\(name == "print" ? "describing" : "reflecting"): $0) }
        Swift.print(texts.joined(separator: separator), terminator: terminator)
      }
      """
    }
    return (["@_spi(SceneEntry) import SwiftUI"] + printers + assetSymbols(for: project)).joined(separator: "\n") + "\n"
  }

  /// The names that Xcode generates for a catalog's colours and images, as far as the scene uses them.
  private static func assetSymbols(for project: SwiftProject) -> [String] {
    let declared = Set(project.files.flatMap { $0.declarations.flatMap($0.members).map(\.name) })
    var seen: Set<String> = []
    let paths = project.assetCatalogs.flatMap { (FileManager.default.subpaths(atPath: $0) ?? []).sorted() }
    return paths.map { URL(fileURLWithPath: $0) }.flatMap { asset -> [String] in
      guard let kind = ["colorset": "Color", "imageset": "Image"][asset.pathExtension] else { return [] }
      let name = asset.deletingPathExtension().lastPathComponent
      let symbol = symbol(for: name, kind: kind)
      guard project.files.contains(where: { $0.names.contains(symbol) }), seen.insert(kind + symbol).inserted else {
        return []
      }
      let resource = "SwiftUI.\(kind)Resource(name: \(String(reflecting: name)), bundle: .main)"
      let member = "static var `\(symbol)`"
      let lines = [
        "extension SwiftUI.\(kind)Resource { \(member): Self { \(resource) } }",
        "extension SwiftUI.Color { \(member): Self { Self(\(resource)) } }",
        "extension SwiftUI.ShapeStyle where Self == SwiftUI.Color { \(member): Self { Self(\(resource)) } }",
      ]
      let addsColor = kind == "Color" && !declared.contains(symbol) && !systemColors.contains(symbol)
      return addsColor ? lines : [lines[0]]
    }
  }

  /// An asset with one of these names does not replace `Color`'s own.
  private static let systemColors: Set = [
    "red", "orange", "yellow", "green", "mint", "teal", "cyan", "blue", "indigo", "purple", "pink", "brown", "white",
    "gray", "black", "clear", "primary", "secondary",
  ]

  /// "Brand Color" gives `brand`, and "BG-dark" gives `bgDark`.
  static func symbol(for name: String, kind: String) -> String {
    let words = name.split { !$0.isLetter && !$0.isNumber }.map { $0.prefix(1).uppercased() + $0.dropFirst() }
    var joined = words.joined()
    if joined.hasSuffix(kind), joined != kind { joined.removeLast(kind.count) }
    let capitals = (words.first ?? "").prefix(while: \.isUppercase).count
    let startsAWord = capitals > 1 && joined.dropFirst(capitals).first?.isLowercase == true
    let lowered = startsAWord ? capitals - 1 : capitals
    return (joined.first?.isNumber == true ? "_" : "") + joined.prefix(lowered).lowercased() + joined.dropFirst(lowered)
  }
}
