import Foundation
import InbetweenUI

/// A color of an asset catalog. A Swift scene gets a static member for each one that it uses.
public struct ColorResource: Hashable, Sendable {
  fileprivate let name: String

  /// Refers to a color by name.
  public init(name: String, bundle: Bundle) { self.name = name }
}

/// An image of an asset catalog. A Swift scene gets a static member for each one that it uses.
public struct ImageResource: Hashable, Sendable {
  fileprivate let name: String

  /// Refers to an image by name.
  public init(name: String, bundle: Bundle) { self.name = name }
}

extension Color {
  /// A color from an asset catalog.
  @_disfavoredOverload public init(_ resource: ColorResource) { self.init(resource.name) }
}

extension Image {
  /// An image from an asset catalog.
  public init(_ resource: ImageResource) { self.init(resource.name) }

  public init(uiImage: UIImage) { self = uiImage.image }
}

/// An image as UIKit names it. `Image(uiImage:)` makes it a view.
public final class UIImage {
  fileprivate let image: Image

  /// An image from the scene's folders, or a symbol. A missing one is reported when it is drawn.
  public init?(named name: String) { image = Image(name) }
  public init?(systemName name: String) { image = Image(systemName: name) }
  public init(imageLiteralResourceName name: String) { image = Image(name) }
}

extension UIImage {
  /// An image with nothing in it, as in `UIImage(named: name) ?? UIImage()`.
  public convenience init() { self.init(imageLiteralResourceName: "") }
}

extension UIImage: _ExpressibleByImageLiteral {}

/// The type of `#imageLiteral`.
public typealias _ImageLiteralType = UIImage
