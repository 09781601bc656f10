import Foundation
import InbetweenGraphics
import InbetweenUI

/// A font as UIKit spells it. `Font(_:)` makes it one that views can use.
public final class UIFont: Sendable {
  /// The weight of a font.
  public typealias Weight = Font.Weight

  fileprivate let font: Font
  /// The size in points.
  public let pointSize: CGFloat

  /// The height of a line of the system font at this size.
  public var lineHeight: CGFloat { pointSize * (FontMetrics.system.ascent + FontMetrics.system.descent) }

  /// The system font in a text style.
  public static func preferredFont(forTextStyle style: Font.TextStyle) -> UIFont {
    UIFont(.system(style), size: Font.system(style).nominalSize)
  }

  private init(_ font: Font, size: CGFloat) { (self.font, pointSize) = (font, size) }

  /// A font by name. A missing one is reported when it is drawn.
  public convenience init?(name: String, size: CGFloat) { self.init(.custom(name, size: size), size: size) }

  /// The system font.
  public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
    UIFont(.system(size: size, weight: weight), size: size)
  }

  public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .bold) }

  public static func italicSystemFont(ofSize size: CGFloat) -> UIFont {
    UIFont(.system(size: size).italic(), size: size)
  }

  public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(.system(size: size, weight: weight).monospacedDigit(), size: size)
  }

  public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(.system(size: size, weight: weight, design: .monospaced), size: size)
  }
}

/// A font as Core Text spells it.
public typealias CTFont = UIFont

extension Font {
  /// The same font.
  public init(_ font: UIFont) { self = font.font }
}
