extension Gesture {
  /// Calls `action` when the gesture succeeds.
  public func onEnded(_ action: @escaping (Value) -> Void) -> some Gesture<Value> {
    AnyGesture(self).filtered {
      { phase in
        if case .ended(let value) = phase { action(value) }
        return phase
      }
    }
  }

  /// Calls `action` with each new value while the gesture goes on.
  public func onChanged(_ action: @escaping (Value) -> Void) -> some Gesture<Value> {
    AnyGesture(self).filtered {
      var hasBegun = false
      return { phase in
        // A tap begins and ends in one step, and must still be seen to begin.
        if let value = phase.value, !hasBegun || !phase.isOver {
          hasBegun = true
          withTransaction(.tracking) { action(value) }
        }
        return phase
      }
    }
  }

  /// Keeps gesture state up to date while the gesture goes on, and resets it afterwards.
  public func updating<State>(
    _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
  ) -> some Gesture<Value> {
    AnyGesture(self).filtered {
      { phase in
        if case .active(let value) = phase { state.update { body(value, &$0, &$1) } }
        if phase.isOver { state.reset() }
        return phase
      }
    }
  }

  /// The same gesture with another value.
  public func map<New>(_ body: @escaping (Value) -> New) -> some Gesture<New> {
    AnyGesture(self).filtered { { $0.map(body) } }
  }
}

/// State that a gesture changes, and that returns to its initial value when the gesture is over.
@propertyWrapper public struct GestureState<Value>: DynamicProperty {
  private let initial: Value
  private let prepareReset: (Value, inout Transaction) -> Void
  private var changed = State<Value?>(initialValue: nil)

  public init(wrappedValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
    (initial, prepareReset) = (wrappedValue, reset)
  }

  public init(wrappedValue: Value, resetTransaction: Transaction) {
    self.init(wrappedValue: wrappedValue) { $1 = resetTransaction }
  }

  public init(wrappedValue: Value) { self.init(wrappedValue: wrappedValue) { _, _ in } }
  public init(initialValue: Value) { self.init(wrappedValue: initialValue) }

  public init(initialValue: Value, resetTransaction: Transaction) {
    self.init(wrappedValue: initialValue, resetTransaction: resetTransaction)
  }

  public init(initialValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
    self.init(wrappedValue: initialValue, reset: reset)
  }

  public var wrappedValue: Value { changed.wrappedValue ?? initial }
  public var projectedValue: GestureState<Value> { self }

  fileprivate func update(_ change: (inout Value, inout Transaction) -> Void) {
    var (value, transaction) = (wrappedValue, Transaction.tracking)
    change(&value, &transaction)
    withTransaction(transaction) { changed.wrappedValue = value }
  }

  fileprivate func reset() {
    guard let last = changed.wrappedValue else { return }
    var transaction = Transaction()
    prepareReset(last, &transaction)
    withTransaction(transaction) { changed.wrappedValue = nil }
  }
}

extension GestureState where Value: ExpressibleByNilLiteral {
  public init() { self.init(wrappedValue: nil) }
}
