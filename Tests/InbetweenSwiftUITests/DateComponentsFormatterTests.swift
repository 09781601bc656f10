import InbetweenSwiftUI
import Testing

@Suite struct DateComponentsFormatterTests {
  @Test func aClockDropsOrPadsItsZeros() {
    let formatter = DateComponentsFormatter()
    #expect(formatter.string(from: 65) == "1:05")
    #expect(formatter.string(from: .nan) == nil)
    (formatter.allowedUnits, formatter.zeroFormattingBehavior) = ([.minute, .second], .pad)
    #expect(formatter.string(from: 5) == "00:05")
    #expect(formatter.string(from: 3725) == "62:05")
  }

  @Test func wordsLeaveOutWhatIsZero() {
    let formatter = DateComponentsFormatter()
    formatter.unitsStyle = .full
    #expect(formatter.string(from: 3605) == "1 hour, 5 seconds")
    formatter.unitsStyle = .abbreviated
    #expect(formatter.string(from: 0) == "0s")
  }
}
