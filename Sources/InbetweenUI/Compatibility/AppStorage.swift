import Foundation

/// A value that views share by key. It lasts for one play of a movie and is never written to disk.
@propertyWrapper public struct AppStorage<Value>: DynamicProperty {
  private let key: String
  private let initial: Value

  /// Creates the property, whose value is `wrappedValue` until something is stored under `key`.
  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) {
    (self.key, initial) = (key, wrappedValue)
  }

  public init(_ key: String, store: UserDefaults? = nil) where Value: ExpressibleByNilLiteral {
    self.init(wrappedValue: nil, key)
  }

  /// The stored value.
  public var wrappedValue: Value {
    get { slot?.value.flatMap { $0 as? Value } ?? initial }
    nonmutating set { slot?.value = newValue }
  }

  /// A binding to the stored value.
  public var projectedValue: Binding<Value> {
    let property = Unchecked(self)
    return Binding(get: { property.value.wrappedValue }, set: { property.value.wrappedValue = $0 })
  }

  private var slot: StoredLocation<Any?>? {
    MainActor.ifCurrent { [key] in Unchecked(VirtualClock.current?.attachment { Defaults() }.slot(for: key)) }?.value
  }
}

/// A value that a scene keeps by key, as `AppStorage` does.
public typealias SceneStorage = AppStorage

private final class Defaults {
  private var slots: [String: StoredLocation<Any?>] = [:]

  func slot(for key: String) -> StoredLocation<Any?> {
    let slot = slots[key] ?? StoredLocation(nil)
    slots[key] = slot
    return slot
  }
}
