import InbetweenUI

extension Context {
  /// Compiles a view that is built again only when a variable that it reads has changed.
  ///
  /// All of a scene's state is one value, so without this each move of a finger would rebuild every list.
  func memoized(_ compile: () -> Value<AnyView>) -> Value<AnyView> {
    let outer = exchange(&compiler.variablesRead, with: [:])
    let content = compile()
    let site = Memo.Site(content: content, variables: Array(compiler.variablesRead.values))
    compiler.variablesRead = outer.merging(compiler.variablesRead) { first, _ in first }
    return .dynamic { scope in AnyView(Memo(site: site, inputs: site.variables.map { scope[$0] }, scope: scope)) }
  }
}

/// The engine skips the body of a view that equals its last value.
private struct Memo: View, Equatable {
  @MainActor final class Site {
    let content: Value<AnyView>
    let variables: [Variable]

    init(content: Value<AnyView>, variables: [Variable]) { (self.content, self.variables) = (content, variables) }
  }

  let site: Site
  let inputs: [Node?]
  let scope: Scope

  var body: some View { scope.attempt { try site.content(scope) } }

  nonisolated static func == (left: Memo, right: Memo) -> Bool {
    left.site === right.site && left.inputs.elementsEqual(right.inputs) { Node.areSame($0, $1) }
  }
}

extension Node {
  /// Whether two values are written alike. Unlike `Identity`, it tells `1` from `1.0`, which differ as text.
  fileprivate static func areSame(_ left: Node?, _ right: Node?) -> Bool {
    switch (left?.content, right?.content) {
    case (nil, nil), (.missing, .missing), (.null, .null): true
    case (.scalar(let left), .scalar(let right)): left == right
    case (.list(let left), .list(let right)): left.elementsEqual(right) { areSame($0, $1) }
    case (.map(let left), .map(let right)):
      left.elementsEqual(right) { $0.key == $1.key && areSame($0.value, $1.value) }
    default: false
    }
  }
}
