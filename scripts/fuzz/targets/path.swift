import InbetweenGraphics

/// Reads the input as SVG path data, and runs every path algorithm on what it gives.
@_cdecl("LLVMFuzzerTestOneInput") public func fuzz(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let text = String(decoding: UnsafeBufferPointer(start: bytes, count: count), as: UTF8.self)
  guard let path = try? BezierPath(svg: text), let last = path.currentPoint else { return 0 }
  precondition(last.isFinite)
  let pen = Pen(
    width: last.x, cap: [.butt, .round, .square][count % 3], join: [.miter, .round, .bevel][count / 3 % 3],
    dashes: count.isMultiple(of: 2) ? [] : [last.y, path.bounds.width], dashPhase: path.bounds.minY)
  _ = path.stroked(pen)
  _ = path.trimmed(from: last.x, to: last.y)
  _ = Figure.path(path).contains(last, rule: .evenOdd)
  return 0
}
