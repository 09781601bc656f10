/// Replacements in a file that keep every line's number, and remember where each column came from.
struct SourceEdits {
  private struct Edit {
    let range: Range<Int>
    let text: [UInt8]
  }

  private let bytes: [UInt8]
  /// In order, and apart from each other.
  private var edits: [Edit] = []

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  /// Replaces bytes with one line of text. An edit that overlaps an earlier one is dropped.
  mutating func replace(_ range: Range<Int>, with text: String) {
    let isTaken = edits.contains { $0.range.lowerBound < range.upperBound && range.lowerBound < $0.range.upperBound }
    guard !isTaken else { return }
    let edit = Edit(range: range, text: text.utf8 + bytes[range].filter { $0 == UInt8(ascii: "\n") })
    let place = edits.firstIndex {
      ($0.range.lowerBound, $0.range.upperBound) > (range.lowerBound, range.upperBound)
    }
    edits.insert(edit, at: place ?? edits.count)
  }

  mutating func insert(_ text: String, at offset: Int) { replace(offset..<offset, with: text) }

  /// The edited text.
  var result: [UInt8] {
    var (output, position) = ([UInt8](), 0)
    for edit in edits {
      output += bytes[position..<edit.range.lowerBound] + edit.text
      position = edit.range.upperBound
    }
    return output + bytes[position...]
  }

  /// The original text of a line, and where on it a column of the edited text came from. Both count bytes from 1.
  func original(line: Int, column: Int) -> (text: ArraySlice<UInt8>, column: Int)? {
    guard let before = Self.line(line, of: bytes), let after = Self.line(line, of: result) else { return nil }
    var offset = after.startIndex + max(column, 1) - 1
    for edit in edits where edit.range.lowerBound < offset {
      offset = max(edit.range.lowerBound, offset - edit.text.count + edit.range.count)
    }
    return (before, min(max(offset - before.startIndex, 0), before.count) + 1)
  }

  private static func line(_ number: Int, of text: [UInt8]) -> ArraySlice<UInt8>? {
    let lines = text.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    return lines.indices.contains(number - 1) ? lines[number - 1] : nil
  }
}
