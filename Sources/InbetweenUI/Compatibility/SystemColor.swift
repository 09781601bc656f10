import InbetweenGraphics

/// The colors of iOS 18's own screens, which containers and `UIColor` share.
package enum SystemColor {
  package static let background = adaptive(0xFF_FFFF, 0x00_0000)
  package static let secondaryBackground = adaptive(0xF2_F2F7, 0x1C_1C1E)
  package static let tertiaryBackground = adaptive(0xFF_FFFF, 0x2C_2C2E)
  package static let groupedBackground = adaptive(0xF2_F2F7, 0x00_0000)
  /// A row of a grouped list, or a sheet.
  package static let raised = adaptive(0xFF_FFFF, 0x1C_1C1E)
  package static let separator = adaptive(0x3C_3C43, 0x54_5458, opacity: (0.29, 0.6))

  package static func adaptive(_ light: UInt32, _ dark: UInt32, opacity: (light: Float, dark: Float) = (1, 1)) -> Color
  {
    Color(light: RGBA(hex: light, alpha: opacity.light), dark: RGBA(hex: dark, alpha: opacity.dark))
  }

  /// The color of text, from 0 for primary to 3 for quaternary.
  package static func label(level: Int) -> Color { .label(level: level) }
}
