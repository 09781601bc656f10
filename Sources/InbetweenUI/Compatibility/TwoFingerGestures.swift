import Foundation

/// A pinch. A script has only one finger, so it never begins.
public struct MagnifyGesture: Gesture, TwoFingerGesture {
  public typealias Body = Never

  /// How far the fingers have spread, and from where.
  public struct Value: Equatable, Sendable {
    public var magnification: CGFloat
    public var velocity: CGFloat
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  /// Creates the gesture.
  public init(minimumScaleDelta: CGFloat = 0.01) {}
}

/// A twist. A script has only one finger, so it never begins.
public struct RotateGesture: Gesture, TwoFingerGesture {
  public typealias Body = Never

  /// How far the fingers have turned, and from where.
  public struct Value: Equatable, Sendable {
    public var rotation: Angle
    public var velocity: Angle
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  /// Creates the gesture.
  public init(minimumAngleDelta: Angle = .degrees(1)) {}
}

/// The older spelling of a pinch.
public struct MagnificationGesture: Gesture, TwoFingerGesture {
  public typealias Body = Never
  public typealias Value = CGFloat

  /// Creates the gesture.
  public init(minimumScaleDelta: CGFloat = 0.01) {}
}

/// The older spelling of a twist.
public struct RotationGesture: Gesture, TwoFingerGesture {
  public typealias Body = Never
  public typealias Value = Angle

  /// Creates the gesture.
  public init(minimumAngleDelta: Angle = .degrees(1)) {}
}

protocol TwoFingerGesture: PrimitiveGesture {}

extension TwoFingerGesture {
  var tapsNeeded: Int? { nil }

  func makeRecognizer(in box: Box) -> Recognizer<Value> {
    box.environment.warn("\(Self.self) needs two fingers, and a script has only one")
    return Recognizer { _ in .failed }
  }
}
