/// A word, a string or a mark of Swift source.
struct SwiftToken {
  /// A word keeps its leading `#` or `@`, and a string its quotes.
  let text: String
  /// Where it lies, in bytes.
  let range: Range<Int>
  /// Whether it is the first token on its line.
  let startsLine: Bool
  /// Whether it is code inside a string's interpolation.
  let isInterpolated: Bool

  var isString: Bool { text.hasSuffix("\"") || text.hasSuffix("#") && text.contains("\"") }
  var isName: Bool { text.utf8.first.map(SwiftLexer.isNameByte) ?? false }
}

/// Splits Swift source finely enough to find its declarations. The compiler judges whether it is valid.
struct SwiftLexer {
  private let bytes: [UInt8]
  private var index = 0
  private var tokens: [SwiftToken] = []
  private var startsLine = true
  private var interpolationDepth = 0
  private static let deepestInterpolation = 32

  static func tokens(in bytes: [UInt8]) -> [SwiftToken] {
    var lexer = SwiftLexer(bytes: bytes)
    lexer.readCode()
    return lexer.tokens
  }

  private init(bytes: [UInt8]) { self.bytes = bytes }

  static func isNameByte(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "a"..."z", "A"..."Z", "0"..."9", "_", "\u{80}"...: true
    default: false
    }
  }

  /// Reads to the end of the file, or past the parenthesis that closes an interpolation.
  private mutating func readCode() {
    var parentheses = 0
    while index < bytes.count {
      let (start, byte) = (index, bytes[index])
      if byte <= UInt8(ascii: " ") {
        startsLine = startsLine || byte == UInt8(ascii: "\n")
        index += 1
      } else if skip("//") {
        while index < bytes.count, bytes[index] != UInt8(ascii: "\n") { index += 1 }
      } else if skip("/*") {
        skipComment()
      } else if !readString() {
        index += 1
        if Self.isNameByte(byte) || byte == UInt8(ascii: "#") || byte == UInt8(ascii: "@") {
          while index < bytes.count, Self.isNameByte(bytes[index]) { index += 1 }
        }
        parentheses += byte == UInt8(ascii: "(") ? 1 : byte == UInt8(ascii: ")") ? -1 : 0
        if interpolationDepth > 0, parentheses < 0 { return }
        addToken(from: start)
      }
    }
  }

  private mutating func skipComment() {
    var depth = 1
    while depth > 0, index < bytes.count {
      if skip("/*") { depth += 1 } else if skip("*/") { depth -= 1 } else { index += 1 }
    }
  }

  private mutating func readString() -> Bool {
    let start = index
    let fence = String(repeating: "#", count: bytes[index...].prefix(16).prefix { $0 == UInt8(ascii: "#") }.count)
    let isMultiline = skip(fence + "\"\"\"")
    guard isMultiline || skip(fence + "\"") else { return false }
    let (closing, opensLine) = ((isMultiline ? "\"\"\"" : "\"") + fence, startsLine)
    while index < bytes.count, isMultiline || bytes[index] != UInt8(ascii: "\n"), !skip(closing) {
      if skip("\\" + fence), interpolationDepth < Self.deepestInterpolation, skip("(") {
        interpolationDepth += 1
        readCode()
        interpolationDepth -= 1
      } else {
        index = min(index + 1, bytes.count)
      }
    }
    startsLine = opensLine
    addToken(from: start)
    return true
  }

  private mutating func skip(_ text: String) -> Bool {
    guard bytes[index...].starts(with: text.utf8) else { return false }
    index += text.utf8.count
    return true
  }

  private mutating func addToken(from start: Int) {
    tokens.append(
      SwiftToken(
        text: String(decoding: bytes[start..<index], as: UTF8.self), range: start..<index, startsLine: startsLine,
        isInterpolated: interpolationDepth > 0))
    startsLine = false
  }
}
