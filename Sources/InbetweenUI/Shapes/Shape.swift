import Foundation

/// An outline that adapts to its frame. As a view, it is filled with the foreground style.
@preconcurrency nonisolated public protocol Shape: Sendable, Animatable, View {
  /// The outline within `rect`.
  nonisolated func path(in rect: CGRect) -> Path

  /// The size that it takes of what it is offered: by default all of it, and 10 where nothing is offered.
  nonisolated func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize

  /// What it is used for.
  nonisolated static var role: ShapeRole { get }
}

/// What a shape is used for.
public enum ShapeRole: Hashable, Sendable {
  case fill, stroke, separator
}

extension Shape {
  @MainActor public var body: some View { FilledShape(shape: self, style: ForegroundStyle()) }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  public static var role: ShapeRole { .fill }
}

/// A shape that can shrink evenly, so that a border stays inside it.
@preconcurrency nonisolated public protocol InsettableShape: Shape {
  /// The type of the shrunken shape.
  associatedtype InsetShape: InsettableShape

  /// This shape with its outline moved inwards.
  nonisolated func inset(by amount: CGFloat) -> InsetShape
}

/// A shape of any type. It animates between shapes of one type.
public struct AnyShape: Shape, WrappingShape {
  private var base: any Shape

  /// Hides the shape's type.
  public init(_ shape: some Shape) { base = (shape as? AnyShape)?.base ?? shape }

  var wrapped: any Shape { base }

  public func path(in rect: CGRect) -> Path { base.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }

  public var animatableData: some VectorArithmetic {
    get { AnyVector(of: base) }
    set { (newValue as? AnyVector)?.assign(to: &base) }
  }
}

/// The animatable data of a shape of unknown type. While it holds that of two types, the shape does not animate.
private struct AnyVector: VectorArithmetic {
  private var parts: [ObjectIdentifier: any VectorArithmetic] = [:]

  private init() {}
  init<S: Shape>(of shape: S) { parts = [ObjectIdentifier(S.self): shape.animatableData] }

  func assign(to shape: inout any Shape) {
    func assigned<S: Shape>(_ shape: S) -> any Shape {
      var shape = shape
      if let data = parts[ObjectIdentifier(S.self)] as? S.AnimatableData { shape.animatableData = data }
      return shape
    }
    if parts.count == 1 { shape = assigned(shape) }
  }

  static var zero: AnyVector { AnyVector() }

  static func + (lhs: AnyVector, rhs: AnyVector) -> AnyVector {
    func sum<V: VectorArithmetic>(_ first: V, _ second: Any) -> any VectorArithmetic { first + (second as? V ?? .zero) }
    var result = lhs
    result.parts.merge(rhs.parts) { sum($0, $1) }
    return result
  }

  static func - (lhs: AnyVector, rhs: AnyVector) -> AnyVector { lhs + rhs.scaled(by: -1) }
  static func == (lhs: AnyVector, rhs: AnyVector) -> Bool { (lhs - rhs).magnitudeSquared == 0 }
  var magnitudeSquared: Double { parts.values.map { $0.magnitudeSquared }.sorted().reduce(0, +) }
  mutating func scale(by rhs: Double) { parts = parts.mapValues { $0.scaled(by: rhs) } }
}
