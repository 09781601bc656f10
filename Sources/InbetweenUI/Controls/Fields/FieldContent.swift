import Foundation

enum FieldHasBorder: EnvironmentKey { static let defaultValue = false }

/// What text fields and secure fields draw.
struct FieldContent<Label: View>: View {
  let label: Label
  let prompt: Text?
  var axis = Axis.horizontal
  var onEditingChanged: ((Bool) -> Void)?
  let string: (EnvironmentValues) -> String
  @Environment(\.self) private var environment
  @State private var identity = FocusOwner.Identity()

  init(label: Label, prompt: Text?, string: @escaping (EnvironmentValues) -> String) {
    (self.label, self.prompt, self.string) = (label, prompt, string)
  }

  var body: some View {
    let (string, hasBorder, owner) = (string(environment), environment[FieldHasBorder.self], FocusOwner.current)
    let (isFocused, request) = (owner?.field === identity, environment[FocusRequest.self])
    let alignment: Alignment =
      [.center: .top, .trailing: .topTrailing][environment.multilineTextAlignment] ?? .topLeading
    ZStack(alignment: alignment) {
      if string.isEmpty {
        (prompt.map { AnyView($0) } ?? AnyView(label)).foregroundStyle(.placeholder).transition(.identity)
      }
      Text(verbatim: string).contentTransition(.identity)
        .overlay(alignment: .trailing) { if isFocused { Capsule().fill(.tint).frame(width: 2).offset(x: 2) } }
    }
    .changingEnvironment(with: axis) { if $1 == .horizontal { $0.lineLimit = 1 } }
    .frame(maxWidth: .infinity, alignment: alignment)
    .padding(.horizontal, hasBorder ? 7 : 0).padding(.vertical, hasBorder ? 6.5 : 0.75)
    .background {
      if hasBorder {
        RoundedRectangle(cornerRadius: 5).fill(.background).strokeBorder(Color.primary.opacity(0.2), lineWidth: 0.67)
      }
    }
    .named(by: label)
    .pressable { owner?.field = identity }
    .onChange(of: request?.isWanted == true, initial: true) { _, isWanted in
      if isWanted || owner?.field === identity { owner?.field = isWanted ? identity : nil }
    }
    .onChange(of: isFocused) { _, isFocused in
      request?.report(isFocused)
      onEditingChanged?(isFocused)
    }
  }
}
