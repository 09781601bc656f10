import Foundation

/// A line of text that shows a prompt while it is empty. A tap gives it focus; a script types by setting its state.
public struct TextField<Label: View>: View {
  private var field: FieldContent<Label>

  public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
    self.init(prompt: prompt, label: label()) { _ in text.wrappedValue }
    field.axis = axis
  }

  private init(prompt: Text?, label: Label, string: @escaping (EnvironmentValues) -> String) {
    field = FieldContent(label: label, prompt: prompt, string: string)
  }

  public var body: some View { field }
}

extension TextField where Label == Text {
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void = { _ in },
    onCommit: @escaping () -> Void
  ) {
    self.init(title, text: text, onEditingChanged: onEditingChanged)
  }

  public init(_ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void) {
    self.init(text: text) { Text(title) }
    field.onEditingChanged = onEditingChanged
  }

  public init<F: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<F.FormatInput>, format: F, prompt: Text? = nil
  )
  where F.FormatOutput == String {
    self.init(prompt: prompt, label: Text(title)) { $0.localized(format).format(value.wrappedValue) }
  }

  public init<F: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<F.FormatInput?>, format: F, prompt: Text? = nil
  )
  where F.FormatOutput == String {
    self.init(prompt: prompt, label: Text(title)) { value.wrappedValue.map($0.localized(format).format) ?? "" }
  }

  public init<V>(_ title: some StringProtocol, value: Binding<V>, formatter: Formatter, prompt: Text? = nil) {
    self.init(prompt: prompt, label: Text(title)) { _ in formatter.string(for: value.wrappedValue) ?? "" }
  }
}

/// A text field that shows a dot for each character.
public struct SecureField<Label: View>: View {
  private let field: FieldContent<Label>

  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
    field = FieldContent(label: label(), prompt: prompt) { _ in String(repeating: "•", count: text.wrappedValue.count) }
  }

  public var body: some View { field }
}

extension SecureField where Label == Text {
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
    self.init(text: text, prompt: prompt) { Text(titleKey) }
  }

  @_disfavoredOverload public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
    self.init(text: text, prompt: prompt) { Text(title) }
  }
}

/// A look for text fields.
public protocol TextFieldStyle {}

/// The text alone. A field has this look where no style is set.
public struct PlainTextFieldStyle: TextFieldStyle, Equatable {
  public init() {}
}

/// The look that a field has where no style is set.
public typealias DefaultTextFieldStyle = PlainTextFieldStyle

/// The text in a thin, rounded frame.
public struct RoundedBorderTextFieldStyle: TextFieldStyle, Equatable {
  public init() {}
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
  /// The text alone.
  public static var automatic: Self { Self() }
  public static var plain: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
  /// The text in a thin, rounded frame.
  public static var roundedBorder: Self { Self() }
}

extension View {
  /// Sets the look of the text fields inside.
  public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
    changingEnvironment(with: style) {
      $0[FieldHasBorder.self] = $1 is RoundedBorderTextFieldStyle
      if !$0[FieldHasBorder.self], !($1 is PlainTextFieldStyle) {
        $0.warn("the text field style \(type(of: $1)) is not drawn; the plain style is used")
      }
    }
  }
}
