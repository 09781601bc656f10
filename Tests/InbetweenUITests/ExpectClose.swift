import Testing

/// Expects each number to lie within `tolerance` of its counterpart.
func expectClose(
  _ actual: [Double], _ expected: [Double], within tolerance: Double, sourceLocation: SourceLocation = #_sourceLocation
) {
  let isClose = actual.count == expected.count && zip(actual, expected).allSatisfy { abs($0 - $1) <= tolerance }
  #expect(isClose, "\(actual) is not within \(tolerance) of \(expected)", sourceLocation: sourceLocation)
}
