import SwiftUI

/// Swings a view about its top leading corner, showing only the part that is inside its own frame.
struct Hinge: ViewModifier {
  let angle: Angle

  func body(content: Content) -> some View {
    content.rotationEffect(angle, anchor: .topLeading).clipped()
  }
}

extension AnyTransition {
  static var hinge: AnyTransition { .modifier(active: Hinge(angle: .degrees(-90)), identity: Hinge(angle: .zero)) }
}

struct PivotDemo: View {
  @State private var isNight = false

  var body: some View {
    ZStack {
      face("sun.max.fill", color: .orange)
      if isNight {
        face("moon.stars.fill", color: .indigo)
          .transition(.hinge)
          .zIndex(1)  // Without this it would leave behind the day, unseen.
      }
    }
    .compositingGroup()
    .clipShape(RoundedRectangle(cornerRadius: 32))
    .padding(32)
    .onAppear {
      for time in [0.4, 1.8] {
        DispatchQueue.main.asyncAfter(deadline: .now() + time) {
          withAnimation(.easeInOut(duration: 0.7)) { isNight.toggle() }
        }
      }
    }
  }

  private func face(_ symbol: String, color: Color) -> some View {
    color
      .frame(width: 160, height: 160)
      .overlay { Image(systemName: symbol).font(.system(size: 64)).foregroundStyle(.white) }
  }
}

#Preview { PivotDemo() }
