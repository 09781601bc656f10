import Testing

@testable import InbetweenScenes

@Suite struct YAMLTests {
  @Test(arguments: [
    ("y: no\non: 010\nnull: ~\nq: 'null'\nm:", "{y='no' on='010' null=null q='null' m=missing}"),
    ("# title\n\n---\na: [1, b: 2]\n...\n---\n", "{a=['1' {b='2'}]}"),
    ("a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}", "{a={p='1' q='2'} b={p='1' q='3'}}"),
    (#"a: "x\u0000y""#, "{a='x\0y'}"),
    ("a: !!str null", "{a='null'}"),
  ])
  func reads(text: String, expected: String) throws {
    #expect(try Node(reading: text, as: .yaml).flat == expected)
  }

  @Test(arguments: [
    ("", 1, 1, "empty"), ("# only a comment\n", 1, 1, "empty"), ("a:\n\tb: 1", 2, 1, "tab"),
    ("a:\n  b: 1\n  \tc: 2", 3, 3, "tab"), ("a: 1\na: 2", 2, 1, "twice"),
    ("a: 1\n---\nb: 2", 3, 1, "second document"),
    ("a: &x [*x]", 1, 8, "inside"), ("a: &one 1\nb: *onr", 2, 4, "'one'"), ("a: !$on", 1, 4, "{not: $name}"),
    ("a: {fill: #ff0000}\nb: 1\nc: 2", 1, 11, "quotes"), ("a: b: c", 1, 5, "quotes"), ("é: \u{1}", 1, 4, "control"),
    ("{[a]: b}", 1, 2, "key must be a name"), ("<<: 1", 1, 1, "merges"),
  ])
  func refuses(text: String, line: Int, column: Int, cause: String) throws {
    let fault = try #require(throws: Fault.self) { try Node(reading: text, as: .yaml) }
    #expect(fault.position == Position(line: line, column: column))
    #expect("\(fault.message) \(fault.fix ?? "")".contains(cause))
  }

  @Test func aTabIsNoFaultWhereItIndentsNothing() throws {
    let node = try Node(reading: "\t# a\na:\n  b: 1\n  \t\r\n\t\n\t# b\n  c: |\n    x\n    \t# y\n\t", as: .yaml)
    #expect(node.flat == "{a={b='1' c='x\n\t# y\n'}}")
  }

  @Test func aliasesCountAtEachUse() throws {
    let levels = (1...9).map {
      "l\($0): &l\($0) [" + Array(repeating: "*l\($0 - 1)", count: 10).joined(separator: ", ") + "]"
    }
    let fault = try #require(throws: Fault.self) {
      try Node(reading: "l0: &l0 [1]\n" + levels.joined(separator: "\n"), as: .yaml)
    }
    #expect(fault.message.contains("2,000,000"))
  }

  @Test func aliasesCannotNestPastTheLimit() throws {
    let levels = (1...600).map { "l\($0): &l\($0) [*l\($0 - 1)]" }
    let fault = try #require(throws: Fault.self) {
      try Node(reading: "l0: &l0 1\n" + levels.joined(separator: "\n"), as: .yaml)
    }
    #expect(fault.message.contains("nested too deeply"))
  }

  @MainActor @Test(arguments: [Syntax.yaml, .json])
  func deepNestingIsRefused(syntax: Syntax) throws {
    let fault = try #require(throws: Fault.self) {
      try Node(reading: String(repeating: "[", count: 100_000), as: syntax)
    }
    #expect(fault.position == Position(line: 1, column: 513))
  }
}
