import Foundation

/// What a screen's content asks of the bar above it.
struct BarContents: PreferenceKey, Equatable {
  /// A class, so that unchanged views can be recognised.
  final class Views: Equatable {
    let view: AnyView

    @MainActor init(_ view: some View) { self.view = AnyView(view) }

    static func == (a: Views, b: Views) -> Bool { a === b }
  }

  static var defaultValue: BarContents { BarContents() }

  var title: Views?
  var isInline: Bool?
  var isHidden: Bool?
  var hidesBackButton: Bool?
  var background: Views?
  var items: [Views] = []
  var searchField: Views?

  static func reduce(value: inout BarContents, nextValue: () -> BarContents) {
    let next = nextValue()
    value = BarContents(
      title: value.title ?? next.title, isInline: value.isInline ?? next.isInline,
      isHidden: value.isHidden ?? next.isHidden, hidesBackButton: value.hidesBackButton ?? next.hidesBackButton,
      background: value.background ?? next.background, items: value.items + next.items,
      searchField: value.searchField ?? next.searchField)
  }
}

/// Builds a bar from what the content asks for, within the same update so that its items animate.
struct NavigationBarHost: BoxModifier {
  let back: DismissAction?

  func update(_ box: HostBox) {
    if !box.isWatching { box.stage.preferenceWatchers.append(box) }
    (box.isWatching, box.back, box.shown) = (true, back, nil)
    box.stage.preferencesMayHaveChanged = true
  }

  final class HostBox: InsetBox, Watcher {
    var isWatching = false
    var back: DismissAction?
    var shown: BarContents?

    func check() {
      let contents = child.preference(BarContents.self) ?? BarContents()
      guard contents != shown else { return }
      shown = contents
      var scroller: Scroller?
      child.forEachBox {
        if let viewport = $0 as? ViewportBox, viewport.scrolls(.vertical) { scroller = scroller ?? viewport.scroller }
      }
      subtree.show(NavigationBar(contents: contents, back: back, scroller: scroller), alignment: .center)
    }
  }
}

private struct NavigationBar: View {
  let contents: BarContents
  let back: DismissAction?
  let scroller: Scroller?

  private var isEmpty: Bool {
    contents.title == nil && contents.items.isEmpty && contents.searchField == nil && back == nil
  }

  var body: some View {
    if contents.isHidden != true, !isEmpty {
      VStack(alignment: .leading, spacing: 0) {
        topRow.frame(height: 44)
        if contents.isInline != true { contents.title?.view.font(.largeTitle.bold()).frame(height: 52) }
        contents.searchField?.view.padding(.bottom, 15)
      }
      .lineLimit(1)
      .padding(.horizontal, 16)
      .background { BarBackground(given: contents.background, scroller: scroller).ignoresSafeArea(edges: .top) }
    }
  }

  private var topRow: some View {
    ToolbarLayout {
      if let back, contents.hidesBackButton != true {
        Button(action: back.callAsFunction) {
          HStack(spacing: 6) {
            Chevron(height: 18).scaleEffect(x: -1)
            Text(verbatim: "Back")
          }
        }
        .trait(ToolbarLayout.Region.self, .leading)
      }
      ForEach(contents.items.indices, id: \.self) { contents.items[$0].view.labelStyle(.iconOnly).imageScale(.large) }
      if contents.isInline == true { contents.title?.view.font(.headline).trait(ToolbarLayout.Region.self, .title) }
    }
  }
}

/// The bar is clear until content scrolls beneath it.
private struct BarBackground: View {
  let given: BarContents.Views?
  let scroller: Scroller?

  var body: some View {
    if let given { given.view } else if scroller?.geometry?.contentOffset.y ?? 0 > 0 { Rectangle().fill(.bar) }
  }
}
