import Foundation
import InbetweenGraphics
import InbetweenUI

/// The `Contents.json` of a folder in an asset catalog.
struct AssetContents: Decodable {
  private struct Variant: Decodable {
    var appearances: [[String: String]]?
    var filename: String?
    var scale: String?
    var color: ColorValue?

    var isDark: Bool { appearances?.contains { $0["value"] == "dark" } ?? false }
    var isForHighContrast: Bool { appearances?.contains { $0["appearance"] == "contrast" } ?? false }
  }

  private struct Properties: Decodable {
    var providesNamespace: Bool?
    var renderingIntent: String?

    enum CodingKeys: String, CodingKey {
      case providesNamespace = "provides-namespace"
      case renderingIntent = "template-rendering-intent"
    }
  }

  private struct ColorValue: Decodable {
    var space: String?
    var components: [String: Component]?

    enum CodingKeys: String, CodingKey {
      case space = "color-space"
      case components
    }
  }

  /// Written as a fraction ("0.500"), a byte ("128") or a byte in hexadecimal ("0x80").
  private struct Component: Decodable {
    var fraction: Double
    /// An alpha is never a byte.
    var number: Double

    init(from decoder: any Decoder) throws {
      let container = try decoder.singleValueContainer()
      let text = try (try? container.decode(String.self)) ?? String(container.decode(Double.self))
      guard let number = Double(text), number.isFinite else { throw Failure(.input, "\(text) is not a number") }
      (self.number, fraction) = (number, text.contains(".") ? number : number / 255)
    }
  }

  private var images: [Variant]?
  private var colors: [Variant]?
  private var properties: Properties?

  var isNamespace: Bool { properties?.providesNamespace ?? false }

  /// The files that can be decoded.
  func images(in folder: String) -> [ImageVariant] {
    (images ?? []).compactMap { variant in
      guard let file = variant.filename, !variant.isForHighContrast,
        ImageVariant.extensions.contains(URL(filePath: file).pathExtension.lowercased())
      else { return nil }
      return ImageVariant(
        path: "\(folder)/\(file)", scale: ["2x": 2, "3x": 3][variant.scale ?? ""] ?? 1, isDark: variant.isDark,
        isTemplate: properties?.renderingIntent == "template")
    }
  }

  func color(dark: Bool) -> RGBA? {
    let usable = (colors ?? []).filter { !$0.isForHighContrast && $0.color?.components != nil }
    guard let color = (usable.first { $0.isDark == dark } ?? usable.first)?.color, let parts = color.components else {
      return nil
    }
    func channel(_ name: String) -> Double { (parts[name] ?? parts["white"])?.fraction ?? 0 }
    let space: Color.RGBColorSpace =
      switch color.space {
      case "display-p3": .displayP3
      case "extended-linear-srgb": .sRGBLinear
      default: .sRGB
      }
    return Color(
      space, red: channel("red"), green: channel("green"), blue: channel("blue"), opacity: parts["alpha"]?.number ?? 1
    )
    .rgba(in: EnvironmentValues())
  }
}
