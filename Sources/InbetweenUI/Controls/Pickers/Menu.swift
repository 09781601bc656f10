/// A button that opens a list of other buttons beneath itself.
public struct Menu<Label: View, Content: View>: View {
  private let label: Label
  private let content: Content
  @State private var isOpen = false

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    (self.content, self.label) = (content(), label())
  }

  public var body: some View {
    Button(action: { isOpen.toggle() }, label: { label })
      .menuCard(isOpen: isOpen) { content.buttonStyle(MenuItemStyle(isOpen: $isOpen)).pickerStyle(.inline) }
  }
}

extension Menu {
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(content: content) { Text(titleKey) }
  }

  @_disfavoredOverload public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
  where Label == Text {
    self.init(content: content) { Text(title) }
  }

  public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content)
  where Label == InbetweenUI.Label<Text, Image> {
    self.init(content: content) { Label(titleKey, systemImage: systemImage) }
  }
}

extension View {
  /// Shows rows on a card under the view, in front of its siblings.
  func menuCard(isOpen: Bool, @ViewBuilder rows: () -> some View) -> some View {
    overlay(alignment: .bottom) {
      ZStack {
        if isOpen {
          VStack(alignment: .leading, spacing: 0, content: rows)
            .font(.body).foregroundColor(nil).labelStyle(MenuLabelStyle()).frame(width: 250)
            .background {
              RoundedRectangle(cornerRadius: 13).fill(Color.menu).shadow(color: .black.opacity(0.16), radius: 16, y: 6)
            }
            .fixedSize().transition(.scale(scale: 0.2, anchor: .top).combined(with: .opacity))
        }
      }
      .frame(height: 0, alignment: .top).offset(y: 8)
      .animation(.spring(duration: 0.35, bounce: 0.15), value: isOpen)
    }
    .zIndex(isOpen ? 1 : 0)
  }

  /// The size and margins of a row in a menu.
  func menuRow() -> some View {
    frame(maxWidth: .infinity, minHeight: 44, alignment: .leading).padding(.horizontal, 16)
  }
}

private struct MenuItemStyle: PrimitiveButtonStyle {
  @Binding var isOpen: Bool

  func makeBody(configuration: Configuration) -> some View {
    configuration.label.foregroundColor(configuration.role == .destructive ? .red : nil).menuRow().dimmedWhenDisabled()
      .pressable {
        isOpen = false
        configuration.trigger()
      }
  }
}

private struct MenuLabelStyle: LabelStyle {
  func makeBody(configuration: Configuration) -> some View {
    HStack {
      configuration.title
      Spacer()
      configuration.icon
    }
  }
}
