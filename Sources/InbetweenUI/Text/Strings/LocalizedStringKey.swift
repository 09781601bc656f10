import Foundation

/// A string literal given to a view. It may hold Markdown and formatted values, and is shown untranslated.
public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation, Sendable {
  /// Stands in the key for each argument, so that Markdown can span one without reading what it holds.
  static let argumentMark: Unicode.Scalar = "\u{FFFC}"

  var key: String
  var arguments: [Text] = []

  public init(_ value: String) { key = value }
  public init(stringLiteral value: String) { key = value }
  public init(stringInterpolation: StringInterpolation) { self = stringInterpolation.result }

  /// Collects the parts of an interpolated literal.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var result = LocalizedStringKey("")

    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: String) {
      result.key.unicodeScalars += literal.unicodeScalars.filter { $0 != argumentMark }
    }

    public mutating func appendInterpolation(_ text: Text) {
      result.key.unicodeScalars.append(argumentMark)
      result.arguments.append(text)
    }

    public mutating func appendInterpolation(_ string: String) { appendInterpolation(Text(verbatim: string)) }
    public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }
    public mutating func appendInterpolation(_ string: AttributedString) { appendInterpolation(Text(string)) }
    public mutating func appendInterpolation(_ dates: ClosedRange<Date>) { appendInterpolation(Text(dates)) }
    public mutating func appendInterpolation(_ value: some BinaryInteger) {
      appendInterpolation(value, specifier: "%d")
    }

    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint) {
      appendInterpolation(value, specifier: "%f")
    }

    public mutating func appendInterpolation(_ value: some BinaryInteger, specifier: String) {
      appendInterpolation(Text(.number(FormattedNumber(value, specifier: specifier))))
    }

    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint, specifier: String) {
      appendInterpolation(Text(.number(FormattedNumber(Double(value), specifier: specifier))))
    }

    public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
    where F.FormatInput: Equatable, F.FormatOutput == String {
      appendInterpolation(Text(input, format: format))
    }

    public mutating func appendInterpolation(_ subject: Any, formatter: Formatter?) {
      appendInterpolation(formatter?.string(for: subject) ?? String(describing: subject))
    }

    public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
      appendInterpolation(Text(date, style: style))
    }

    public mutating func appendInterpolation(
      timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
    ) {
      appendInterpolation(
        Text(timerInterval: timerInterval, pauseTime: pauseTime, countsDown: countsDown, showsHours: showsHours))
    }

    @_disfavoredOverload public mutating func appendInterpolation<T>(_ value: T) {
      appendInterpolation(String(describing: value))
    }
  }
}
