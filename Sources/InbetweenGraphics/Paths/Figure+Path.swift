extension Figure {
  /// The outline as SwiftUI builds it: clockwise on screen, from the top left of a rectangle and from the middle
  /// of the right edge of anything round.
  package var path: BezierPath {
    switch self {
    case .path(let path): return path
    case .rect(let rect): return BezierPath(rect: rect)
    case .roundedRect(let rect, let radius, let style):
      return .unevenRoundedRect(
        rect, topLeft: radius, topRight: radius, bottomRight: radius, bottomLeft: radius, style: style)
    case .ellipse(let rect):
      var path = BezierPath([.move(Point(rect.maxX, rect.center.y))])
      for corner in Corner.all(of: rect) {
        let (before, after) = corner.arrival.x == 0 ? (rect.height, rect.width) : (rect.width, rect.height)
        path.elements.append(corner.quarterEllipse(before: before / 2, after: after / 2))
      }
      path.elements.append(.close)
      return path
    }
  }

  /// Whether a fill would cover the point.
  package func contains(_ point: Point, rule: FillRule = .nonZero) -> Bool {
    let bounds = bounds
    guard !bounds.isEmpty, bounds.contains(point) else { return false }
    if case .rect = self { return true }
    var winding = 0
    for polyline in path.flattened(tolerance: max(bounds.width, bounds.height) * 1e-5) {
      var from = polyline.points[polyline.points.count - 1]
      for to in polyline.points {
        let descends = to.y > from.y
        if (from.y <= point.y) != (to.y <= point.y), ((to - from).cross(point - from) > 0) == descends {
          winding += descends ? 1 : -1
        }
        from = to
      }
    }
    return rule == .nonZero ? winding != 0 : !winding.isMultiple(of: 2)
  }
}

extension BezierPath {
  fileprivate init(rect: Rect) {
    self.init([
      .move([rect.minX, rect.minY]), .line([rect.maxX, rect.minY]), .line([rect.maxX, rect.maxY]),
      .line([rect.minX, rect.maxY]), .close,
    ])
  }

  /// A rectangle with a radius for each corner. Each is clamped to half the shorter side.
  package static func unevenRoundedRect(
    _ rect: Rect, topLeft: Double, topRight: Double, bottomRight: Double, bottomLeft: Double, style: CornerStyle
  ) -> BezierPath {
    let largest = min(rect.width, rect.height) / 2
    let radii = [bottomRight, bottomLeft, topLeft, topRight].map { $0 > 0 && largest > 0 ? min($0, largest) : 0 }
    guard radii.contains(where: { $0 > 0 }) else { return BezierPath(rect: rect) }
    // How far, in radii, the corners at both ends of a side reach along it. Side n leads to corner n.
    let reaches = (0..<4).map { (side: Int) -> Double in
      let room = (side.isMultiple(of: 2) ? rect.height : rect.width) / (radii[side] + radii[(side + 3) % 4])
      return style == .circular ? 1 : min(room, Corner.continuousReach)
    }
    var elements: [Element] = [.move(Point(rect.maxX, rect.center.y + (radii[3] - radii[0]) * reaches[0] / 2))]
    for (index, corner) in Corner.all(of: rect).enumerated() {
      let radius = radii[index]
      elements.append(.line(corner.point(before: radius * reaches[index], after: 0)))
      guard radius > 0 else { continue }
      switch style {
      case .circular: elements.append(corner.quarterEllipse(before: radius, after: radius))
      case .continuous:
        elements += corner.continuous(radius: radius, reachBefore: reaches[index], reachAfter: reaches[(index + 1) % 4])
      }
    }
    return BezierPath(elements + [.close])
  }
}

/// A rectangle's corner, met while going clockwise.
private struct Corner {
  static let continuousReach = 1.528665

  var tip: Point
  var arrival: Point

  /// From the bottom right.
  static func all(of rect: Rect) -> [Corner] {
    [
      Corner(tip: [rect.maxX, rect.maxY], arrival: [0, 1]), Corner(tip: [rect.minX, rect.maxY], arrival: [-1, 0]),
      Corner(tip: [rect.minX, rect.minY], arrival: [0, -1]), Corner(tip: [rect.maxX, rect.minY], arrival: [1, 0]),
    ]
  }

  /// The point at these distances from the tip, along the side before it and the side after it.
  func point(before: Double, after: Double) -> Point { tip - arrival * before + arrival.turned * after }

  func quarterEllipse(before: Double, after: Double) -> BezierPath.Element {
    let handle = 1 - 4.0 / 3 * (2.0.squareRoot() - 1)
    return .cubic(
      control1: point(before: before * handle, after: 0), control2: point(before: 0, after: after * handle),
      end: point(before: 0, after: after))
  }

  /// The figures were read from SwiftUI's own paths by the MetalUI project. A cramped side shortens only the outer
  /// curve on that side.
  func continuous(radius: Double, reachBefore: Double, reachAfter: Double) -> [BezierPath.Element] {
    func at(_ before: Double, _ after: Double) -> Point { point(before: before * radius, after: after * radius) }
    func handles(_ reach: Double) -> (far: Double, near: Double) {
      let room = (reach - 1) / (Self.continuousReach - 1)
      return (0.96 + 0.128490 * room, 0.82 + 0.048407 * room)
    }
    let (before, after) = (handles(reachBefore), handles(reachAfter))
    return [
      .cubic(control1: at(before.far, 0), control2: at(before.near, 0), end: at(0.631494, 0.074911)),
      .cubic(control1: at(0.372824, 0.169060), control2: at(0.169060, 0.372824), end: at(0.074911, 0.631494)),
      .cubic(control1: at(0, after.near), control2: at(0, after.far), end: at(0, reachAfter)),
    ]
  }
}
