import InbetweenGraphics

extension BezierPath {
  /// Positive when clockwise on screen. An overlap counts once for each time that it is enclosed.
  var signedArea: Double {
    flattened(tolerance: 1e-4).reduce(0) { sum, line in
      zip(line.points, line.points.dropFirst() + [line.points[0]]).reduce(sum) { $0 + $1.0.cross($1.1) / 2 }
    }
  }

  var length: Double {
    flattened(tolerance: 1e-4).reduce(0) { sum, line in
      zip(line.points, line.points.dropFirst()).reduce(sum) { $0 + ($1.1 - $1.0).length }
    }
  }
}

extension Point {
  func isNear(_ other: Point, within tolerance: Double = 1e-6) -> Bool { (self - other).length <= tolerance }
}
