import InbetweenGraphics

/// Frosted glass: it blurs and tints whatever lies behind.
public struct Material: Equatable, ShapeStyle, PrimitiveStyle {
  /// The grey levels that it shows over white and over black.
  private struct Levels: Equatable {
    let overWhite: Float
    let overBlack: Float

    var tint: RGBA {
      let alpha = 1 - (overWhite - overBlack) / 255
      let grey = overBlack / 255 / alpha
      return RGBA(red: grey, green: grey, blue: grey, alpha: alpha)
    }
  }

  private let light: Levels
  private let dark: Levels

  private init(light: (Float, Float), dark: (Float, Float)) {
    self.light = Levels(overWhite: light.0, overBlack: light.1)
    self.dark = Levels(overWhite: dark.0, overBlack: dark.1)
  }

  // The levels were recorded from SwiftUI on macOS by mburger89/MetalUI, swiftui-controls-looks M5.

  /// From the most see-through to the least, and the one for toolbars.
  public static let ultraThin = Material(light: (246, 111), dark: (155, 29))
  public static let thin = Material(light: (242, 139), dark: (135, 32))
  public static let regular = Material(light: (239, 166), dark: (115, 36))
  public static let thick = Material(light: (235, 191), dark: (96, 40))
  public static let ultraThick = Material(light: (231, 215), dark: (79, 44))
  public static let bar = Material(light: (255, 204), dark: (84, 37))

  func primitiveInk(in context: StyleContext) -> Ink {
    Ink(.material(tint: (context.isDark ? dark : light).tint, sigma: 20)).faded(to: context.dimming)
  }
}

extension ShapeStyle where Self == Material {
  /// The materials, from the most see-through to the least, and the one for toolbars.
  public static var ultraThinMaterial: Material { .ultraThin }
  public static var thinMaterial: Material { .thin }
  public static var regularMaterial: Material { .regular }
  public static var thickMaterial: Material { .thick }
  public static var ultraThickMaterial: Material { .ultraThick }
  public static var bar: Material { Material.bar }
}
