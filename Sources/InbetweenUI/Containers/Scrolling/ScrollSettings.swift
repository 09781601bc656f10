import Foundation

/// What modifiers ask of the scroll views inside them.
struct ScrollSettings: EnvironmentKey {
  enum Snapping { case none, pages, views }

  struct Position {
    let id: AnyHashable?
    let anchor: UnitPoint?
    let write: (AnyHashable?) -> Void
  }

  static var defaultValue: ScrollSettings { ScrollSettings() }

  var isDisabled = false
  var isClipped = true
  var hidesBackground = false
  var margins = EdgeInsets()
  var snapping = Snapping.none
  var defaultAnchor: UnitPoint?
  var position: Position?
  var observer: ScrollObserver?

  /// The rest is meant for the outermost scroll view alone.
  mutating func keepOnlyWhatIsInherited() {
    self = ScrollSettings(isDisabled: isDisabled, hidesBackground: hidesBackground)
  }
}

extension EnvironmentValues {
  var scrollSettings: ScrollSettings {
    get { self[ScrollSettings.self] }
    set { self[ScrollSettings.self] = newValue }
  }
}

/// Where a scroll view comes to rest.
public struct ScrollTargetBehavior: Sendable {
  /// How many views one drag may pass. It is not limited here.
  public enum LimitBehavior: Sendable {
    case automatic, always, never, alwaysByOne, alwaysByFew
  }

  fileprivate let snapping: ScrollSettings.Snapping

  /// At a whole number of its own lengths.
  public static let paging = Self(snapping: .pages)
  /// At one of the views of its `scrollTargetLayout`.
  public static let viewAligned = Self(snapping: .views)

  public static func viewAligned(limitBehavior: LimitBehavior) -> Self { .viewAligned }
}

/// Whether scroll indicators show.
public enum ScrollIndicatorVisibility: Sendable {
  case automatic, visible, hidden, never
}

/// When content can be pulled past its end.
public enum ScrollBounceBehavior: Sendable {
  case automatic, always, basedOnSize
}

/// When scrolling puts the keyboard away.
public enum ScrollDismissesKeyboardMode: Sendable {
  case automatic, immediately, interactively, never
}

/// The part of a scroll view that a margin applies to.
public enum ContentMarginPlacement: Sendable {
  case automatic, scrollContent, scrollIndicators
}

extension View {
  /// Stops drags from scrolling.
  public func scrollDisabled(_ disabled: Bool) -> some View {
    changingEnvironment(with: disabled) { $0.scrollSettings.isDisabled = $0.scrollSettings.isDisabled || $1 }
  }

  /// Lets content draw outside its scroll view.
  public func scrollClipDisabled(_ disabled: Bool = true) -> some View {
    environment(\.scrollSettings.isClipped, !disabled)
  }

  /// Shows or hides the background of a list.
  public func scrollContentBackground(_ visibility: Visibility) -> some View {
    environment(\.scrollSettings.hidesBackground, visibility == .hidden)
  }

  /// Chooses the part of the content that shows first.
  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    environment(\.scrollSettings.defaultAnchor, anchor)
  }

  /// Chooses where a drag comes to rest.
  public func scrollTargetBehavior(_ behavior: ScrollTargetBehavior) -> some View {
    environment(\.scrollSettings.snapping, behavior.snapping)
  }

  /// Marks the stack whose views a scroll view rests at.
  public func scrollTargetLayout(isEnabled: Bool = true) -> some View {
    wrapped(in: TargetLayout(isEnabled: isEnabled))
  }

  /// Adds room around a scroll view's content.
  public func contentMargins(
    _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    contentMargins(edges, EdgeInsets(.all, length: length ?? 16), for: placement)
  }

  public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
    contentMargins(.all, length, for: placement)
  }

  public func contentMargins(
    _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    changingEnvironment(with: (placement == .scrollIndicators ? [] : edges, insets.finite)) { values, input in
      let sides: [(Edge.Set, WritableKeyPath<EdgeInsets, CGFloat>)] = [
        (.top, \.top), (.leading, \.leading), (.bottom, \.bottom), (.trailing, \.trailing),
      ]
      for (edge, side) in sides where input.0.contains(edge) {
        values.scrollSettings.margins[keyPath: side] = input.1[keyPath: side]
      }
    }
  }

  /// Shows or hides scroll indicators. They are never drawn.
  public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
    -> some View
  {
    notDrawn("scrollIndicators(.visible)", if: visibility == .visible)
  }

  /// Chooses when content bounces. It always does.
  public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = .vertical) -> some View { self }

  /// Puts the keyboard away, which a movie does not have.
  public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }
}

private struct TargetLayout: BoxModifier {
  let isEnabled: Bool

  func update(_ box: WrapperBox) { if isEnabled { box.environment.scroller?.targetLayout = box } }
}
