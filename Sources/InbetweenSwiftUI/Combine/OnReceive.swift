import InbetweenUI

extension View {
  /// Runs an action for each value that a publisher sends while the view is present.
  public func onReceive<P: Publisher>(_ publisher: P, perform action: @escaping (P.Output) -> Void) -> some View
  where P.Failure == Never {
    modifier(Receiver(publisher: publisher.eraseToAnyPublisher(), action: action))
  }
}

private struct Receiver<Output>: ViewModifier {
  private final class Link {
    var action: ((Output) -> Void)?
    var subscription: AnyCancellable?
  }

  let publisher: AnyPublisher<Output, Never>
  let action: (Output) -> Void
  @State private var link = Link()

  func body(content: Content) -> some View {
    let link = link
    link.action = action
    return
      content
      .onChange(of: publisher.origin, initial: true) {
        link.subscription = publisher.sink { [weak link] in link?.action?($0) }
      }
      .onDisappear { link.subscription = nil }
  }
}
