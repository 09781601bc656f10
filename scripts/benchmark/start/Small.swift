import SwiftUI

/// The same motion as small.yaml.
struct Small: View {
  @State private var shown = false

  var body: some View {
    ZStack {
      RoundedRectangle(cornerRadius: 24).fill(.blue)
      Text("Hello")
    }
    .frame(width: 200, height: 120)
    .scaleEffect(shown ? 1 : 0.2)
    .onAppear { withAnimation(.bouncy) { shown = true } }
  }
}
