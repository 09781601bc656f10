import Foundation

/// The namespace of a navigation bar's options.
public enum NavigationBarItem {
  /// Whether a title is large and on a line of its own.
  public enum TitleDisplayMode: Sendable {
    case automatic, inline, large, inlineLarge
  }
}

/// Where a search field goes. It is always under the title.
public enum SearchFieldPlacement: Sendable {
  /// When a field under the title shows.
  public enum NavigationBarDrawerDisplayMode: Sendable {
    case automatic, always
  }

  case automatic, toolbar, sidebar
  case navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode)
}

extension View {
  func askingBar(_ change: @escaping (inout BarContents) -> Void) -> some View {
    transformPreference(BarContents.self, change)
  }

  /// Sets the title of the screen that the view is on.
  public func navigationTitle(_ title: Text) -> some View {
    askingBar { [title = BarContents.Views(title)] in $0.title = $0.title ?? title }
  }

  public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View { navigationTitle(Text(titleKey)) }
  @_disfavoredOverload public func navigationTitle(_ title: some StringProtocol) -> some View {
    navigationTitle(Text(title))
  }

  public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
    -> some View
  {
    navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
  }

  public func navigationBarTitle(
    _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  ) -> some View {
    navigationBarTitle(Text(title), displayMode: displayMode)
  }

  /// Chooses between a large title and one in the bar.
  public func navigationBarTitleDisplayMode(_ mode: NavigationBarItem.TitleDisplayMode) -> some View {
    askingBar { if mode != .automatic { $0.isInline = mode == .inline } }
  }

  public func toolbarTitleDisplayMode(_ mode: NavigationBarItem.TitleDisplayMode) -> some View {
    navigationBarTitleDisplayMode(mode)
  }

  /// Hides the navigation bar.
  public func navigationBarHidden(_ hidden: Bool) -> some View { askingBar { $0.isHidden = hidden } }

  /// Hides the button that goes back.
  public func navigationBarBackButtonHidden(_ hides: Bool = true) -> some View {
    askingBar { $0.hidesBackButton = hides }
  }

  /// Puts a search field under the title.
  public func searchable(text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: String = "Search")
    -> some View
  {
    let isEmpty = text.wrappedValue.isEmpty
    let field = HStack(spacing: 6) {
      Image(systemName: "magnifyingglass").foregroundStyle(Color.secondary)
      Text(isEmpty ? prompt : text.wrappedValue).foregroundStyle(isEmpty ? Color.secondary : .primary)
      Spacer()
    }
    .padding(.horizontal, 8).frame(height: 36)
    .background(.fill.tertiary, in: RoundedRectangle(cornerRadius: 10))
    return askingBar { [field = BarContents.Views(field)] in $0.searchField = field }
  }
}

/// How a screen or a sheet arrives.
public struct NavigationTransition: Sendable {
  fileprivate let isZoom: Bool

  /// By sliding in.
  public static let automatic = Self(isZoom: false)

  /// By growing out of a view. It slides in instead.
  public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> Self { Self(isZoom: true) }
}

extension View {
  /// Chooses how a screen arrives.
  public func navigationTransition(_ style: NavigationTransition) -> some View {
    notDrawn("navigationTransition(.zoom)", if: style.isZoom)
  }

  /// Marks the view that a zoom starts from.
  public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View { self }
}
