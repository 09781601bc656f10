import InbetweenUI

/// What `$name`s stand for while a scene plays: the state at one moment, and the names that enclosing views bind.
@MainActor final class Scope {
  /// One play of a scene.
  struct Play {
    var state: Binding<[Node]>
    /// Absent in the timeline, which is outside every view.
    var namespace: Namespace.ID?
    /// Ends the play with a fault that only playing could find, such as a computed index out of range.
    var fail: (any Error) -> Void
  }

  static let empty = Scope(Play(state: .constant([]), fail: { _ in }))

  let play: Play
  /// How many copies of the current view the enclosing `ForEach`es make.
  let copies: Int
  private let state: [Node]
  private let locals: [(variable: Variable, value: Node)]

  convenience init(_ play: Play) { self.init(play, state: play.state.wrappedValue, locals: [], copies: 1) }

  private init(_ play: Play, state: [Node], locals: [(Variable, Node)], copies: Int) {
    (self.play, self.state, self.locals, self.copies) = (play, state, locals, copies)
  }

  /// The same names with the latest state, for an action that runs after its view was built.
  var current: Scope { Scope(play, state: play.state.wrappedValue, locals: locals, copies: copies) }

  /// Adds a local name, if the scene declared it.
  func binding(_ variable: Variable?, to value: Node, copies count: Int = 1) -> Scope {
    Scope(play, state: state, locals: locals + (variable.map { [($0, value)] } ?? []), copies: copies * count)
  }

  subscript(variable: Variable) -> Node? {
    variable.slot.map { state.dropFirst($0).first } ?? locals.last { $0.variable === variable }?.value
  }

  /// The result of `work`, or nil once its fault has been reported.
  @discardableResult func attempt<Result>(_ work: () throws -> Result) -> Result? {
    do {
      return try work()
    } catch {
      play.fail(error)
      return nil
    }
  }
}
