// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// Would play haptics. Like the simulator, a movie has no hardware for them.
@_spi(Frameworks) public final class CHHapticEngine {
  public struct Capabilities { public let supportsHaptics = false }

  public struct Player {
    public func start(atTime time: TimeInterval) throws {}
    public func stop(atTime time: TimeInterval) throws {}
  }

  public var resetHandler: () -> Void = {}

  public init() throws {}

  public static func capabilitiesForHardware() -> Capabilities { Capabilities() }

  public func start() throws {}
  public func stop() {}
  public func makePlayer(with pattern: CHHapticPattern) throws -> Player { Player() }
}

@_spi(Frameworks) public let CHHapticTimeImmediate: TimeInterval = 0

/// A pattern and its parts.
@_spi(Frameworks) public struct CHHapticPattern {
  public init(events: [CHHapticEvent], parameters: [CHHapticEventParameter]) throws {}
}

@_spi(Frameworks) public struct CHHapticEvent {
  public enum EventType { case hapticTransient, hapticContinuous }
  public enum ParameterID { case hapticIntensity, hapticSharpness, attackTime, decayTime, releaseTime, sustained }

  public init(
    eventType: EventType, parameters: [CHHapticEventParameter], relativeTime: TimeInterval, duration: TimeInterval = 0
  ) {}
}

@_spi(Frameworks) public struct CHHapticEventParameter {
  public init(parameterID: CHHapticEvent.ParameterID, value: Float) {}
}
