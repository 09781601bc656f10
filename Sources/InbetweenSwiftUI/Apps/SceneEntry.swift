import InbetweenTimers
import InbetweenUI

/// What a compiled Swift scene hands to the `inbetween` command. Only the code that the command generates uses it.
@_spi(SceneEntry) @MainActor public struct SceneEntry {
  private let root: UnsafeMutablePointer<AnyView>

  /// `address` is where the command wants the root view.
  public init(_ address: UnsafeMutableRawPointer) { root = address.assumingMemoryBound(to: AnyView.self) }

  /// Films a view.
  public func show(view: some View) { root.pointee = AnyView(view) }

  /// Films a preview.
  public func show<P: PreviewProvider>(previews: P.Type) { show(view: PreviewRoot<P>()) }

  /// Films an application's first window.
  public func show<A: App>(app: A.Type) { show(view: AppRoot(app: Embedded(A()))) }

  /// Makes a color of the asset catalog the accent color of what is filmed.
  public func setAccentColor(named name: String) { show(view: root.pointee.accentColor(Color(name))) }

  /// Prints for the scene. A movie is played several times, and only the last play is heard.
  public nonisolated static func print(_ text: String) {
    if Play.withClock({ $0.isRehearsal }) == true { UnheardOutput.add(text) } else { Swift.print(text, terminator: "") }
  }

  /// Stands for `sleep`, `usleep` and `Thread.sleep`.
  public nonisolated static func block(for seconds: Double) { Play.block(for: seconds) }
}

private struct PreviewRoot<P: PreviewProvider>: View {
  var body: some View { firstPreview(in: P.previews) }
}

/// Xcode shows each view of a group as a preview of its own.
@MainActor private func firstPreview(in view: some View) -> AnyView {
  (view as? any PreviewList)?.firstMember.map { firstPreview(in: $0) } ?? AnyView(view)
}

@MainActor private protocol PreviewList {
  var firstMember: (any View)? { get }
}

extension Group: PreviewList where Content: View {
  fileprivate var firstMember: (any View)? { Mirror(reflecting: self).children.first?.value as? any View }
}

extension TupleView: PreviewList {
  fileprivate var firstMember: (any View)? {
    value as? any View ?? Mirror(reflecting: value).children.first?.value as? any View
  }
}

extension ForEach: PreviewList where Content: View {
  fileprivate var firstMember: (any View)? { data.first.map(content) }
}

private struct AppRoot<A: App>: View {
  let app: Embedded<A>

  var body: some View { app.value.body.firstWindow }
}

extension View {
  /// Stands where a scene used a modifier that is not drawn. Only generated code uses it.
  public func _leftOut(_ name: String) -> some View { notDrawn(name) }
}
