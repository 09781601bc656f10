import InbetweenGraphics

extension Color {
  /// The system colors of iOS 18. Each is a little lighter in dark appearance.
  public static let red = Color(0xFF_3B30, 0xFF_453A)
  public static let orange = Color(0xFF_9500, 0xFF_9F0A)
  public static let yellow = Color(0xFF_CC00, 0xFF_D60A)
  public static let green = Color(0x34_C759, 0x30_D158)
  public static let mint = Color(0x00_C7BE, 0x63_E6E2)
  public static let teal = Color(0x30_B0C7, 0x40_C8E0)
  public static let cyan = Color(0x32_ADE6, 0x64_D2FF)
  public static let blue = Color(0x00_7AFF, 0x0A_84FF)
  public static let indigo = Color(0x58_56D6, 0x5E_5CE6)
  public static let purple = Color(0xAF_52DE, 0xBF_5AF2)
  public static let pink = Color(0xFF_2D55, 0xFF_375F)
  public static let brown = Color(0xA2_845E, 0xAC_8E68)
  public static let gray = Color(0x8E_8E93, 0x8E_8E93)

  /// The same in either appearance.
  public static let white = Color(rgba: .white)
  public static let black = Color(rgba: .black)
  public static let clear = Color(rgba: .clear)

  /// The color of ordinary text.
  public static let primary = Color(light: .black, dark: .white)
  /// The color of less important text.
  public static let secondary = label(level: 1)
  /// The color of controls: blue, unless a view around has set another.
  public static var accentColor: Color { Color(.accent) }

  /// The color of text, from 0 for primary to 4 for quinary.
  static func label(level: Int) -> Color {
    guard level > 0 else { return .primary }
    let opacities: [(light: Float, dark: Float)] = [(0.6, 0.6), (0.3, 0.3), (0.18, 0.16), (0.09, 0.08)]
    let (light, dark) = opacities[min(level, 4) - 1]
    return Color(light: RGBA(hex: 0x3C_3C43, alpha: light), dark: RGBA(hex: 0xEB_EBF5, alpha: dark))
  }

  private init(_ light: UInt32, _ dark: UInt32) { self.init(light: RGBA(hex: light), dark: RGBA(hex: dark)) }
}

extension ShapeStyle where Self == Color {
  /// The colors of the same names.
  public static var red: Color { Color.red }
  public static var orange: Color { Color.orange }
  public static var yellow: Color { Color.yellow }
  public static var green: Color { Color.green }
  public static var mint: Color { Color.mint }
  public static var teal: Color { Color.teal }
  public static var cyan: Color { Color.cyan }
  public static var blue: Color { Color.blue }
  public static var indigo: Color { Color.indigo }
  public static var purple: Color { Color.purple }
  public static var pink: Color { Color.pink }
  public static var brown: Color { Color.brown }
  public static var gray: Color { Color.gray }
  public static var white: Color { Color.white }
  public static var black: Color { Color.black }
  public static var clear: Color { Color.clear }
}
