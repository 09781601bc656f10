/// Gathers views without laying them out. A modifier on the group applies to each of them.
public struct Group<Content> {
  let content: Content
}

extension Group: View where Content: View {
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View { content }
}

/// Nothing: it takes no room and has no spacing.
public struct EmptyView: Sendable {
  public init() {}
}

extension EmptyView: View, PrimitiveView {
  public typealias Body = Never

  static func makeNode(owner: Node?, context: Context) -> Node { ViewNode<EmptyView>(owner: owner, context: context) }
}

extension View where Self: Equatable {
  /// Skips the body while the view equals its last value. Every equatable view does so already.
  public func equatable() -> some View { self }
}
