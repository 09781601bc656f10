import Foundation

/// The parts of a date that a picker shows.
public struct DatePickerComponents: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The time of day.
  public static let hourAndMinute = DatePickerComponents(rawValue: 1)
  /// The day, month and year.
  public static let date = DatePickerComponents(rawValue: 2)
}

/// A label and a date. It never opens its calendar; a script changes the date by setting its state.
public struct DatePicker<Label: View>: View {
  public typealias Components = DatePickerComponents

  @Binding private var selection: Date
  private let components: Components
  private let label: Label

  public init(
    selection: Binding<Date>, in range: some RangeExpression<Date> = Date.distantPast...,
    displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) {
    (_selection, components, self.label) = (selection, displayedComponents, label())
  }

  public var body: some View {
    LabeledControl(label: label) {
      HStack(spacing: 6) {
        if components.contains(.date) { part(Date.FormatStyle(date: .abbreviated)) }
        if components.contains(.hourAndMinute) { part(Date.FormatStyle(time: .shortened)) }
      }
    }
  }

  private func part(_ format: Date.FormatStyle) -> some View {
    Text(selection, format: format).font(.body).foregroundStyle(Color.primary).fixedSize()
      .padding(.horizontal, 11).frame(height: 34)
      .background { RoundedRectangle(cornerRadius: 8).fill(Color.well) }
  }
}

extension DatePicker where Label == Text {
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Date>,
    in range: some RangeExpression<Date> = Date.distantPast...,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, displayedComponents: displayedComponents) { Text(titleKey) }
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: some RangeExpression<Date> = Date.distantPast...,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, displayedComponents: displayedComponents) { Text(title) }
  }
}

/// A look for date pickers. Only the compact one is drawn.
public protocol DatePickerStyle {}

/// The look that a date picker has where no style is set.
public typealias DefaultDatePickerStyle = CompactDatePickerStyle

/// The date and the time, each on a bezel.
public struct CompactDatePickerStyle: DatePickerStyle {
  public init() {}
}

/// A calendar.
public struct GraphicalDatePickerStyle: DatePickerStyle {
  public init() {}
}

/// A wheel for each part.
public struct WheelDatePickerStyle: DatePickerStyle {
  public init() {}
}

extension DatePickerStyle where Self == CompactDatePickerStyle {
  /// The date and the time, each on a bezel.
  public static var automatic: Self { Self() }
  public static var compact: Self { Self() }
}

extension DatePickerStyle where Self == GraphicalDatePickerStyle {
  /// A calendar.
  public static var graphical: Self { Self() }
}

extension DatePickerStyle where Self == WheelDatePickerStyle {
  /// A wheel for each part.
  public static var wheel: Self { Self() }
}

extension View {
  /// Asks for a look. Any but the compact one gets a warning.
  public func datePickerStyle(_ style: some DatePickerStyle) -> some View {
    changingEnvironment(with: style) {
      if !($1 is CompactDatePickerStyle) { $0.warn("\(type(of: $1)) is not drawn; the compact style is used") }
    }
  }
}
