/// A motion that symbols can play.
public protocol SymbolEffect: Hashable, Sendable {
  /// What the effect does.
  var configuration: SymbolEffectConfiguration { get }
}

/// What a symbol effect does, whatever its type.
public struct SymbolEffectConfiguration: Hashable, Sendable {
  let motion: SymbolMotion
}

/// An effect that plays each time a value changes.
public protocol DiscreteSymbolEffect {}
/// An effect that lasts for as long as it is active.
public protocol IndefiniteSymbolEffect {}
/// An effect by which a symbol enters or leaves.
public protocol TransitionSymbolEffect {}
/// An effect by which one symbol replaces another.
public protocol ContentTransitionSymbolEffect {}

extension SymbolEffect {
  /// A symbol always moves as a whole, so these two are the same.
  public var byLayer: Self { self }
  public var wholeSymbol: Self { self }
}
