/// One of the files that an image may be drawn from.
struct ImageVariant {
  static let extensions = ["png", "jpg", "jpeg"]

  var path: String
  /// Pixels a point.
  var scale: Double
  var isDark = false
  var isTemplate = false

  /// Of those for this appearance, the smallest that is sharp at `scale`, or else the largest.
  static func best(of variants: [ImageVariant], dark: Bool, scale: Double) -> ImageVariant? {
    let suited = variants.filter { $0.isDark == dark }
    let sorted = (suited.isEmpty ? variants : suited).sorted { $0.scale < $1.scale }
    return sorted.first { $0.scale >= scale } ?? sorted.last
  }
}
