import InbetweenGraphics
import InbetweenText

extension Resources {
  /// What one play of a movie draws with. Nothing is read from disk until a view asks for it.
  init(folders: [String], realText: Bool, warnings: Warnings) {
    let usage = ResourceUsage()
    let assets = AssetLoader(folders: folders, usage: usage, warnings: warnings)
    self.init(assets: assets, usage: usage)
    #if Text
      guard realText else { return }
      typesetter = Typesetter(shaper: FontShaper(assets: assets, usage: usage, warnings: warnings))
      symbols = SymbolLibrary(warnings: warnings)
    #endif
  }
}
