/// Controls in the rows of a grouped list.
public struct Form<Content: View>: View {
  private let content: Content

  /// Creates a form.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View { List { content }.listStyle(.insetGrouped) }
}

/// The look of a form.
public protocol FormStyle {}

/// On a phone, grouped rows.
public struct AutomaticFormStyle: FormStyle {
  public init() {}
}

extension FormStyle where Self == AutomaticFormStyle {
  /// On a phone, grouped rows.
  public static var automatic: Self { Self() }
}

/// Grouped rows.
public struct GroupedFormStyle: FormStyle {
  public init() {}
}

extension FormStyle where Self == GroupedFormStyle {
  /// Grouped rows.
  public static var grouped: Self { Self() }
}

extension View {
  /// Sets the look of forms. Both styles are the same on a phone.
  public func formStyle(_ style: some FormStyle) -> some View { self }
}
