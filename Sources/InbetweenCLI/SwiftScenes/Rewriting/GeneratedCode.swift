import Foundation

/// The Swift that is compiled together with a scene.
enum GeneratedCode {
  /// The C name of the function that hands over the root view.
  static let entrySymbol = "inbetween_scene_entry"

  /// Goes at the end of the root's file, where private types can be seen.
  static func entry(for root: RootView, hasAccentColor: Bool) -> String {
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
        \(hasAccentColor ? #"SwiftUI.SceneEntry(address).setAccentColor(named: "AccentColor")"# : "")
      }

      """
  }

  /// A file of its own, whose declarations shadow imported ones in the whole scene.
  static func prelude(for project: SwiftProject) -> String {
    let shadows = shadows.filter { name, _ in
      project.files.contains { $0.names.contains(name) }
        && !project.files.contains { $0.declarations.contains { $0.name == name && $0.keyword != "extension" } }
    }
    let lines =
      ["@_spi(SceneEntry) import SwiftUI", "private typealias InbetweenEntry = SwiftUI.SceneEntry"]
      + shadows.map(\.value) + assetSymbols(for: project)
    return lines.joined(separator: "\n") + "\n"
  }

  /// Functions that would repeat themselves, block or end the command, each with what stands for it. A number formatter
  /// would have Linux's locale, which has no currency.
  private static let shadows: KeyValuePairs<String, String> = [
    "print": printer("print", spelling: "describing"),
    "debugPrint": printer("debugPrint", spelling: "reflecting"),
    "sleep": """
    @discardableResult func sleep(_ seconds: UInt32) -> UInt32 {
      InbetweenEntry.block(for: Double(seconds))
      return 0
    }
    extension Foundation.Thread { static func sleep(forTimeInterval time: Double) { InbetweenEntry.block(for: time) } }
    """,
    "usleep": """
    @discardableResult func usleep(_ time: UInt32) -> Int32 {
      InbetweenEntry.block(for: Double(time) / 1e6)
      return 0
    }
    """,
    "NumberFormatter": """
    public class NumberFormatter: Foundation.NumberFormatter, @unchecked Sendable {
      public override init() {
        super.init()
        locale = Foundation.Locale(identifier: "en_US")
      }
      public required init?(coder: Foundation.NSCoder) { super.init(coder: coder) }
    }
    """,
    "exit": #"func exit(_ status: Int32) -> Never { fatalError("The scene called exit(\(status)).") }"#,
  ]

  private static func printer(_ name: String, spelling: String) -> String {
    """
    func \(name)(_ items: Any..., separator: String = " ", terminator: String = "\\n") {
      InbetweenEntry.print(items.map { String(\(spelling): $0) }.joined(separator: separator) + terminator)
    }
    """
  }

  /// The names that Xcode generates for a catalog's colors and images, as far as the scene uses them.
  private static func assetSymbols(for project: SwiftProject) -> [String] {
    let declared = Set(project.files.flatMap { $0.declarations.flatMap($0.members).map(\.name) })
    // Xcode names the accent color too. It needs no catalog here, so that one file of an app can be filmed alone.
    var seen: Set = ["Coloraccent"]
    let accent =
      declared.contains("accent") || !project.files.contains { $0.names.contains("accent") } ? [] : accentSymbols
    let paths = project.assetCatalogs.flatMap { (FileManager.default.subpaths(atPath: $0) ?? []).sorted() }
    let found = paths.map { URL(fileURLWithPath: $0) }.flatMap { asset -> [String] in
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
    // An image that no catalog has is a warning when it is drawn, however it is spelled.
    let lost = project.files.flatMap(\.imageSymbols).filter {
      !declared.contains($0) && seen.insert("Image" + $0).inserted
    }
    return accent + found
      + lost.map {
        "extension SwiftUI.ImageResource { static var `\($0)`: Self { Self(name: \"\($0)\", bundle: .main) } }"
      }
  }

  private static let accentSymbols = [
    "extension SwiftUI.Color { static var accent: Self { .accentColor } }",
    "extension SwiftUI.ShapeStyle where Self == SwiftUI.Color { static var accent: Self { .accentColor } }",
    "extension SwiftUI.UIColor { static var accent: SwiftUI.UIColor { .tintColor } }",
  ]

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

extension SwiftFile {
  /// Each `name` of an `Image(.name)`.
  fileprivate var imageSymbols: [String] {
    tokens.indices.filter {
      self[$0] == "Image" && [self[$0 + 1], self[$0 + 2], self[$0 + 4]] == ["(", ".", ")"] && tokens[$0 + 3].isName
    }.map { self[$0 + 3] }
  }
}
