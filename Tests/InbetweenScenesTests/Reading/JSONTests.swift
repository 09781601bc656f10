import Testing

@testable import InbetweenScenes

/// What is valid, and what it means, is from RFC 8259.
@Suite struct JSONTests {
  @Test(arguments: [
    (#"{"a": [1, -0.5e+3, true, null], "b": {}}"#, "{a=['1' '-0.5e+3' 'true' null] b={}}"),
    ("\t{\r\n\"a\"\n:\n[ ]\t}\t", "{a=[]}"),
    (#""\ud83c\udf4e \u00e9 \/ \" \\ \t""#, "'🍎 é / \" \\ \t'"),
    ("\"\u{7F}\u{85}\"", "'\u{7F}\u{85}'"),
    (#"["null", ""]"#, "['null' '']"),
  ])
  func reads(text: String, expected: String) throws {
    #expect(try Node(reading: text, as: .json).flat == expected)
  }

  @Test(arguments: [
    (#"{"a": 1,}"#, 1, 8, "no comma"), ("[1 2]", 1, 4, "expected ','"), ("{\n // note\n}", 2, 2, "no comments"),
    ("{'a': 1}", 1, 2, "double quotes"), (#"{"a": 0,5}"#, 1, 9, "decimal point"), ("[01]", 1, 3, "leading zeros"),
    ("[1.]", 1, 4, "a digit"), ("[NaN]", 1, 2, "a value"), (#"["\ud83c"]"#, 1, 3, "half of a character"),
    (#"["\x"]"#, 1, 3, "not a JSON escape"), ("[\"a\nb\"]", 1, 2, "no closing quote"), ("[\"a\tb\"]", 1, 4, "raw"),
    (#"{"é🍎": 1, "é🍎": 2}"#, 1, 11, "twice"), ("{} {}", 1, 4, "one scene"), (#"{"a": [1"#, 1, 9, "cut short"),
    (" \n", 1, 1, "empty"), ("[\r\n\r?]", 3, 1, "a value"), ("[\0]", 1, 2, "a value"),
  ])
  func refuses(text: String, line: Int, column: Int, cause: String) throws {
    let fault = try #require(throws: Fault.self) { try Node(reading: text, as: .json) }
    #expect(fault.position == Position(line: line, column: column))
    #expect("\(fault.message) \(fault.fix ?? "")".contains(cause))
  }

  @Test func everyTruncationIsRefused() {
    let text = #"{"a": [1.5e3, "\u00e9\n", true, {"b": null}]}"#
    for length in 0..<text.count {
      #expect(throws: Fault.self) { try Node(reading: String(text.prefix(length)), as: .json) }
    }
  }

  @Test func textWithNoFileNameIsReadAsWhatItLooksLike() throws {
    #expect(try Node(reading: #" {"a": "\ud83c\udf4e"}"#, as: nil).flat == "{a='🍎'}")
    #expect(try Node(reading: "{a: b}", as: nil).flat == "{a='b'}")
  }
}
