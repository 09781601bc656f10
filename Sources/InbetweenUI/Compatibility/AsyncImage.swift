import Foundation

/// How far an image has got with loading.
public enum AsyncImagePhase {
  case empty
  case success(Image)
  case failure(any Error)

  /// The image, if it has loaded.
  public var image: Image? { if case .success(let image) = self { image } else { nil } }

  /// The error, if it has failed.
  public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// An image from the network. A movie fetches nothing, so it shows its placeholder.
public struct AsyncImage<Content: View>: View {
  private let placeholder: AnyView

  /// Creates a view that is grey, or shows `placeholder`, or shows the empty phase.
  public init(url: URL?, scale: CGFloat = 1) where Content == Image { placeholder = AnyView(Color.gray.opacity(0.2)) }

  public init(
    url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> Content,
    @ViewBuilder placeholder: () -> some View
  ) {
    self.placeholder = AnyView(placeholder())
  }

  public init(
    url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
    @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
  ) {
    placeholder = AnyView(content(.empty))
  }

  public var body: some View { ZStack { placeholder }.notDrawn("The picture of an AsyncImage") }
}
