import InbetweenSwiftUI
import Testing

@Suite struct FormattingTests {
  @Test func aMeasurementIsItsNumberAndSymbol() {
    let distance = Measurement(value: 1234.5, unit: UnitLength.kilometers)
    #expect(distance.formatted(.measurement(width: .abbreviated, usage: .asProvided)) == "1,234.5 km")
    #expect(distance.formatted(.measurement(width: .narrow, usage: .asProvided)) == "1,234.5km")
    #expect(Measurement(value: 70, unit: UnitTemperature.fahrenheit).formatted() == "70°F")
  }

  @Test func aRelativeDateCountsFromItsReference() {
    let formatter = RelativeDateTimeFormatter()
    #expect(formatter.localizedString(fromTimeInterval: -7200) == "2 hours ago")
    formatter.dateTimeStyle = .named
    #expect(formatter.localizedString(fromTimeInterval: 86400) == "tomorrow")
  }
}
