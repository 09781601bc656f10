import SwiftUI

struct Slide: View {
  @State private var moved = false

  var body: some View {
    Circle()
      .fill(.blue)
      .frame(width: 30, height: 30)
      .onTapGesture { withAnimation(.linear(duration: 0.5)) { moved.toggle() } }
      .offset(x: moved ? 40 : -40)
  }
}
