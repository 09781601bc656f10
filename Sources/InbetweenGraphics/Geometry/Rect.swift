/// An upright rectangle, stored by its edges so that unions and intersections are exact.
package struct Rect: Hashable, Sendable {
  package var minX: Double
  package var minY: Double
  package var maxX: Double
  package var maxY: Double

  package init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
    (self.minX, self.minY, self.maxX, self.maxY) = (minX, minY, maxX, maxY)
  }

  package init(x: Double = 0, y: Double = 0, width: Double, height: Double) {
    self.init(minX: x, minY: y, maxX: x + width, maxY: y + height)
  }

  /// Holds nothing, and leaves a union unchanged.
  package static var empty: Rect { Rect(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity) }

  /// Larger than anything visible, yet finite, so that it survives a transform.
  package static var everything: Rect { Rect(minX: -1e30, minY: -1e30, maxX: 1e30, maxY: 1e30) }

  package var width: Double { maxX - minX }
  package var height: Double { maxY - minY }
  package var center: Point { Point((minX + maxX) / 2, (minY + maxY) / 2) }

  /// Also true when an edge is not a number.
  package var isEmpty: Bool { !(minX < maxX && minY < maxY) }

  package func contains(_ point: Point) -> Bool {
    point.x >= minX && point.x <= maxX && point.y >= minY && point.y <= maxY
  }

  package func including(_ point: Point) -> Rect {
    Rect(minX: min(minX, point.x), minY: min(minY, point.y), maxX: max(maxX, point.x), maxY: max(maxY, point.y))
  }

  package func union(_ other: Rect) -> Rect {
    if other.isEmpty { return self }
    if isEmpty { return other }
    return including(Point(other.minX, other.minY)).including(Point(other.maxX, other.maxY))
  }

  package func intersection(_ other: Rect) -> Rect {
    Rect(
      minX: max(minX, other.minX), minY: max(minY, other.minY),
      maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
  }

  package func outset(by amount: Double) -> Rect {
    Rect(minX: minX - amount, minY: minY - amount, maxX: maxX + amount, maxY: maxY + amount)
  }

  package func offset(by step: Point) -> Rect {
    Rect(minX: minX + step.x, minY: minY + step.y, maxX: maxX + step.x, maxY: maxY + step.y)
  }
}
