import Foundation
import InbetweenGraphics

/// One file of Swift source, with its tokens and its outermost declarations.
struct SwiftFile {
  /// The path as the user would write it.
  let path: String
  /// The text in UTF-8.
  let bytes: [UInt8]
  /// The tokens outside strings.
  let tokens: [SwiftToken]
  /// Every word of the code.
  let names: Set<String>
  private(set) var declarations: [SwiftDeclaration] = []
  /// For each opening bracket's token, the one that closes it.
  private var partners: [Int: Int] = [:]

  init(path: String, text: String) {
    self.path = path
    bytes = Array(text.utf8)
    let all = SwiftLexer.tokens(in: bytes)
    tokens = all.filter { !$0.isInterpolated }
    names = Set(all.map { $0.text.hasPrefix("@") ? String($0.text.dropFirst()) : $0.text })
    var open: [Int] = []
    for (index, token) in tokens.enumerated() {
      switch token.text {
      case "(", "[", "{": open.append(index)
      case ")", "]", "}": if let opening = open.popLast() { partners[opening] = index }
      default: break
      }
    }
    declarations = declarations(in: tokens.indices)
  }

  init(reading path: String) throws(Failure) {
    guard let handle = FileHandle(forReadingAtPath: path),
      let data = try? handle.read(upToCount: Limits.sceneBytes + 1) ?? Data()
    else {
      let reason = FileManager.default.fileExists(atPath: path) ? "it cannot be read" : "there is no such file"
      throw Failure(.input, "cannot open \(path): \(reason)")
    }
    guard data.count <= Limits.sceneBytes else {
      throw Failure(.input, "\(path) is over the limit of \(Limits.sceneBytes >> 20) MB for a scene")
    }
    let isWide = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
    guard let text = String(data: data, encoding: isWide ? .utf16 : .utf8) else {
      throw Failure(.input, "\(path) is not UTF-8 text. Save it as UTF-8.")
    }
    self.init(path: path, text: String(text.unicodeScalars.drop { $0 == "\u{FEFF}" }))
  }

  /// The text of a token, or nothing beyond the ends of the file.
  subscript(index: Int) -> String { tokens.indices.contains(index) ? tokens[index].text : "" }

  /// The token that closes the bracket at `index`.
  func closing(_ index: Int) -> Int? { partners[index] }

  /// The tokens of a range that are not inside a bracket that opens within it. Opening brackets are included.
  func outermost(in range: Range<Int>) -> [Int] {
    Array(sequence(first: range.lowerBound) { (closing($0) ?? $0) + 1 }.prefix { $0 < range.upperBound })
  }

  /// The source of a run of tokens, on one line and without comments.
  func source(of range: Range<Int>) -> String {
    range.map { index in
      let isSpaced = index > range.lowerBound && tokens[index - 1].range.upperBound < tokens[index].range.lowerBound
      return (isSpaced ? " " : "") + tokens[index].text
    }.joined()
  }
}
