import SwiftUI

/// A button that sends out a ring each time it is tapped.
struct RippleButton: View {
  let title: String
  @Binding var taps: Int

  var body: some View {
    Button {
      taps += 1
    } label: {
      Label(title, systemImage: "bolt.fill")
        .font(.title3.weight(.semibold))
        .foregroundStyle(.white)
        .frame(width: 160, height: 56)
        .background(.indigo.gradient, in: Capsule())
    }
    .background {
      // Each tap gives the rings a new identity, so they start again from the button's edge.
      if taps > 0 {
        ForEach(0..<2) { Ring(delay: Double($0) * 0.18) }.id(taps)
      }
    }
  }
}

private struct Ring: View {
  let delay: Double
  @State private var hasSpread = false

  var body: some View {
    Capsule()
      .fill(.indigo)
      .padding(hasSpread ? -36 : 1)
      .opacity(hasSpread ? 0 : 0.5)
      .onAppear { withAnimation(.easeOut(duration: 0.8).delay(delay)) { hasSpread = true } }
  }
}

#Preview {
  @Previewable @State var taps = 0
  RippleButton(title: "Charge", taps: $taps)
    .padding(52)
    .task {
      try? await Task.sleep(for: .seconds(0.3))
      taps += 1
    }
}
