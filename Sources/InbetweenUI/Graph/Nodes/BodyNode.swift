/// An internal view that presents something of the user's, whose name belongs in messages.
@MainActor protocol StandsForAnother {
  static var original: Any.Type { get }
}

/// A body that animates its view's data itself, as a shape's does, so that the body need not run on every frame.
@MainActor protocol AnimatingBody {
  static var animatedType: Any.Type { get }
}

private let ownModules: Set<Substring> = ["Inbetween", "InbetweenUI", "InbetweenSwiftUI", "InbetweenScenes"]

/// The node of a view that has a body.
final class BodyNode<V: View>: ParentNode<V, V.Body> {
  private lazy var properties = Properties(of: V.self)
  private lazy var animator =
    (V.Body.self as? any AnimatingBody.Type)?.animatedType == V.self ? nil : DataAnimator.make(for: V.self)

  override var userTypeName: String? {
    let type = (V.self as? any StandsForAnother.Type)?.original ?? V.self
    if ownModules.contains(String(reflecting: type).prefix { $0 != "." }) { return nil }
    return String(String(describing: type).prefix { $0 != "<" })
  }

  override func update(_ view: V, in context: Context) {
    guard let old = self.view, !isDirty, isSame(old, view), !properties.isStale(in: context.environment) else {
      return super.update(view, in: context)
    }
    guard !context.isSame(as: self.context) else { return }
    self.context = context
    if let body = child.view { child.update(body, in: context) }
  }

  override func apply(_ view: V) {
    var view = view
    stage.counts.bodies += 1
    let body: V.Body? = tracking {
      properties.install(in: &view, for: self)
      guard !stage.hasFailed else { return nil }
      animator?.present(&view, for: self)
      return .some(view.body)
    }
    if let body { child.update(body, in: context) }
  }
}
