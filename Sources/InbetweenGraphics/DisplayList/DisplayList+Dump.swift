import Foundation

extension DisplayList {
  /// One line for each item, indented by depth, with numbers to three decimal places.
  package var dump: String {
    var lines = ["canvas \(width)×\(height) \(background.text)"]
    root?.describe(into: &lines, indent: "")
    return lines.joined(separator: "\n") + "\n"
  }
}

extension DisplayItem {
  fileprivate func describe(into lines: inout [String], indent: String) {
    let (summary, children) = node.content.parts
    lines.append(indent + summary + transform.text + (opacity == 1 ? "" : " opacity \(opacity.text)"))
    for child in children { child.describe(into: &lines, indent: indent + "  ") }
  }
}

extension DisplayNode.Content {
  fileprivate var parts: (summary: String, children: [DisplayItem]) {
    switch self {
    case .fill(let figure, let paint, let rule): ("fill \(figure.text)\(rule.text) \(paint.text)", [])
    case .stroke(let figure, let pen, let paint): ("stroke \(figure.text) \(pen.text) \(paint.text)", [])
    case .glyphs(let run, let paint):
      ("glyphs \(run.glyphs.count) size \(run.size.text) \(run.bounds.text) \(paint.text)", [])
    case .image(let image, let rect, let smooth):
      ("image \(image.bitmap.width)×\(image.bitmap.height) \(rect.text)\(smooth ? "" : " unsmoothed")", [])
    case .group(let items): ("group", items)
    case .clip(let figure, let rule, let antialiased, let item):
      ("clip \(figure.text)\(rule.text)\(antialiased ? "" : " aliased")", [item])
    case .layer(.isolate, let item): ("layer", [item])
    case .layer(.blend(let blend), let item): ("blend \(blend)", [item])
    case .layer(.mask(let mask), let item): ("mask", [mask, item])
    case .layer(.blur(let sigma), let item): ("blur \(sigma.text)", [item])
    case .layer(.shadow(let color, let sigma, let offset), let item):
      ("shadow \(color.text) blur \(sigma.text) offset \(offset.text)", [item])
    case .layer(.colorMatrix(let matrix), let item): ("recolor \(matrix.text)", [item])
    case .layer(.alphaThreshold(let range, let color), let item):
      ("threshold \([range.lowerBound, range.upperBound].text) \(color.text)", [item])
    case .backdrop(let figure, let sigma, let matrix):
      ("backdrop \(figure.text) blur \(sigma.text)" + (matrix.map { " recolor \($0.text)" } ?? ""), [])
    }
  }
}

extension Figure {
  fileprivate var text: String {
    switch self {
    case .rect(let rect): "rect \(rect.text)"
    case .roundedRect(let rect, let radius, let style): "rect \(rect.text) radius \(radius.text) \(style)"
    case .ellipse(let rect): "ellipse \(rect.text)"
    case .path(let path): "path of \(path.elements.count) \(path.bounds.text)"
    }
  }
}

extension Paint {
  fileprivate var text: String {
    switch self {
    case .color(let color): return color.text
    case .gradient(let gradient):
      let geometry =
        switch gradient.geometry {
        case .linear(let start, let end): "linear \(start.text) \(end.text)"
        case .radial(let center, let start, let end): "radial \(center.text) \([start, end].text)"
        case .angular(let center, let start, let end): "angular \(center.text) \([start, end].text)"
        }
      return geometry + gradient.transform.text
        + gradient.stops.map { " \($0.location.text):\($0.color.text)" }.joined()
    }
  }
}

extension Pen {
  fileprivate var text: String {
    "width \(width.text) \(cap) \(join)" + (dashes.isEmpty ? "" : " dashes \(dashes.text) from \(dashPhase.text)")
  }
}

extension Transform {
  fileprivate var text: String {
    if self == .identity { return "" }
    if self == Transform(tx: tx, ty: ty) { return " at \(Point(tx, ty).text)" }
    return " by " + ([a, b, c, d, tx, ty] + (isAffine ? [] : [px, py, w])).text
  }
}

extension ColorMatrix {
  fileprivate var text: String {
    [red, green, blue, alpha, bias].map { row in row.indices.map { Double(row[$0]) }.text }.joined(separator: " ")
  }
}

extension RGBA {
  fileprivate var text: String {
    let channels = [red, green, blue, alpha].map { $0 > 0 ? Int((min($0, 1) * 255).rounded()) : 0 }
    return "#" + channels.prefix(channels[3] == 255 ? 3 : 4).map { String(format: "%02x", $0) }.joined()
  }
}

extension FillRule {
  fileprivate var text: String { self == .evenOdd ? " even-odd" : "" }
}

extension Rect {
  fileprivate var text: String { "(\(minX.text), \(minY.text), \(width.text)×\(height.text))" }
}

extension Point {
  fileprivate var text: String { [x, y].text }
}

extension [Double] {
  fileprivate var text: String { "(" + map(\.text).joined(separator: ", ") + ")" }
}

extension Double {
  fileprivate var text: String {
    let rounded = (self * 1000).rounded() / 1000
    return Int(exactly: rounded).map(String.init) ?? String(rounded)
  }
}
