/// What a movie draws with that is not code: fonts, symbols and files. One value belongs to one movie.
package struct Resources: Sendable {
  package var typesetter: Typesetter
  /// Without it, each symbol is a placeholder.
  package var symbols: (any SymbolSource)?
  package var assets: (any AssetSource)?
  package var usage: ResourceUsage

  package init(
    typesetter: Typesetter = .placeholder, symbols: (any SymbolSource)? = nil, assets: (any AssetSource)? = nil,
    usage: ResourceUsage = ResourceUsage()
  ) {
    (self.typesetter, self.symbols, self.assets, self.usage) = (typesetter, symbols, assets, usage)
  }
}

/// Images, colors and font files by name. A source warns of what it cannot find, so its callers need not.
package protocol AssetSource: Sendable {
  /// The variant that best suits the appearance and `scale` pixels a point.
  func image(named name: String, dark: Bool, scale: Double) -> ImageAsset?
  func color(named name: String, dark: Bool) -> RGBA?
  /// The path of a file that a scene names. Finding none is left to the caller to report.
  func path(ofFile name: String) -> String?
  /// The font files that come with the scene, in a fixed order.
  var fontFiles: [String] { get }
}

/// A decoded image and how it is meant to be shown.
package struct ImageAsset: Sendable {
  package var image: RasterImage
  /// Pixels a point.
  package var scale: Double
  /// Whether only its alpha counts, to be filled with the foreground style.
  package var isTemplate: Bool

  package init(image: RasterImage, scale: Double = 1, isTemplate: Bool = false) {
    (self.image, self.scale, self.isTemplate) = (image, scale, isTemplate)
  }
}
