import Foundation

/// The layout of a `Grid`. Columns share the width as a stack's children do, and then rows share the height.
public struct GridLayout: Layout {
  public var alignment: Alignment
  public var horizontalSpacing: CGFloat?
  public var verticalSpacing: CGFloat?

  public init(alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil) {
    (self.alignment, self.horizontalSpacing, self.verticalSpacing) = (alignment, horizontalSpacing, verticalSpacing)
  }

  /// The cells, by row and column.
  public struct Cache {
    fileprivate var cells: [Cell] = []
  }

  fileprivate struct Cell {
    let subview: LayoutSubview
    let row: Int
    var columns: Range<Int>

    func tracks(_ axis: Axis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }
  }

  /// The lengths of the columns or of the rows.
  private struct Tracks {
    var lengths: [CGFloat]
    let gap: CGFloat

    func length(of range: Range<Int>) -> CGFloat { lengths[range].reduce(gap * CGFloat(max(range.count - 1, 0)), +) }
    var total: CGFloat { length(of: lengths.indices) }
    var starts: [CGFloat] { lengths.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1 + gap) } }
  }

  public func makeCache(subviews: Subviews) -> Cache {
    var cells: [Cell] = []
    for subview in subviews {
      let identity = subview[GridKeys.Row.self]
      let previous = cells.last.flatMap { identity != nil && $0.subview[GridKeys.Row.self] == identity ? $0 : nil }
      let start = previous?.columns.upperBound ?? 0
      let span = min(max(subview[GridKeys.Span.self], 1), subviews.count)
      cells.append(
        Cell(subview: subview, row: previous?.row ?? (cells.last?.row ?? -1) + 1, columns: start..<start + span))
    }
    let count = cells.map(\.columns.upperBound).max() ?? 0
    for index in cells.indices where cells[index].subview[GridKeys.Row.self] == nil { cells[index].columns = 0..<count }
    return Cache(cells: cells)
  }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
    let (columns, rows) = tracks(for: proposal, cells: cache.cells)
    return CGSize(width: columns.total, height: rows.total)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
    let (columns, rows) = tracks(for: proposal, cells: cache.cells)
    let (lefts, tops) = (columns.starts, rows.starts)
    var columnGuides: [Int: HorizontalAlignment] = [:]
    for cell in cache.cells {
      if let guide = cell.subview[GridKeys.ColumnAlignment.self] { columnGuides[cell.columns.lowerBound] = guide }
    }
    for (row, cells) in Dictionary(grouping: cache.cells, by: \.row) {
      let sizes = cells.map { CGSize(width: columns.length(of: $0.columns), height: rows.lengths[row]) }
      let children = zip(cells, sizes).map { $0.subview.dimensions(in: ProposedViewSize($1)) }
      let vertical = cells[0].subview[GridKeys.RowAlignment.self] ?? alignment.vertical
      let baseline = vertical.key.isBaseline ? StackAlgorithm.extent(of: children, on: vertical.key).before : nil
      for (cell, (size, child)) in zip(cells, zip(sizes, children)) {
        let horizontal = (cell.columns.count == 1 ? columnGuides[cell.columns.lowerBound] : nil) ?? alignment.horizontal
        var inset = Alignment(horizontal: horizontal, vertical: vertical).origin(of: child, in: size)
        if let baseline { inset.y = baseline - child[vertical] }
        if let anchor = cell.subview[GridKeys.Anchor.self] {
          inset = CGPoint(x: (size.width - child.width) * anchor.x, y: (size.height - child.height) * anchor.y)
        }
        let origin = CGPoint(
          x: bounds.minX + lefts[cell.columns.lowerBound] + inset.x, y: bounds.minY + tops[row] + inset.y)
        cell.subview.place(at: origin, proposal: child.proposal)
      }
    }
  }

  private func tracks(for proposal: ProposedViewSize, cells: [Cell]) -> (columns: Tracks, rows: Tracks) {
    let columns = tracks(along: .horizontal, room: proposal.width, gap: horizontalSpacing, cells: cells) { _ in nil }
    let rows = tracks(along: .vertical, room: proposal.height, gap: verticalSpacing, cells: cells) {
      columns.length(of: $0.columns)
    }
    return (columns, rows)
  }

  private func tracks(along axis: Axis, room: CGFloat?, gap: CGFloat?, cells: [Cell], across: (Cell) -> CGFloat?)
    -> Tracks
  {
    let count = cells.map { $0.tracks(axis).upperBound }.max() ?? 0
    var tracks = Tracks(lengths: Array(repeating: 0, count: count), gap: gap ?? ViewSpacing.standard)
    func length(of cell: Cell, offered: CGFloat?) -> CGFloat {
      let isUnsized = cell.subview[GridKeys.UnsizedAxes.self].contains(axis == .horizontal ? .horizontal : .vertical)
      return cell.subview.sizeThatFits(ProposedViewSize(along: axis, isUnsized ? 0 : offered, across: across(cell)))[
        axis]
    }
    let members = Dictionary(grouping: cells.filter { $0.tracks(axis).count == 1 }) { $0.tracks(axis).lowerBound }
    func length(ofTrack index: Int, offered: CGFloat?) -> CGFloat {
      members[index]?.map { length(of: $0, offered: offered) }.max() ?? 0
    }
    if let room, room.isFinite {
      StackAlgorithm.share(room - tracks.total, priorities: Array(repeating: 0, count: count)) {
        (length(ofTrack: $0, offered: 0), length(ofTrack: $0, offered: .infinity))
      } offer: { index, share in
        tracks.lengths[index] = length(ofTrack: index, offered: share)
        return tracks.lengths[index]
      }
    } else {
      tracks.lengths = (0..<count).map { length(ofTrack: $0, offered: room) }
    }
    // A cell that spans several columns widens them equally if it needs more.
    for cell in cells where cell.tracks(axis).count > 1 {
      let span = cell.tracks(axis)
      let offered = room.map { ($0 - (tracks.total - tracks.length(of: span))).nonNegative }
      let extra = (length(of: cell, offered: offered) - tracks.length(of: span)).nonNegative
      for index in span { tracks.lengths[index] += extra / CGFloat(span.count) }
    }
    return tracks
  }
}
