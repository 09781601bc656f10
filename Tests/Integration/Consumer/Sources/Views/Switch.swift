import SwiftUI

/// A view as an app would have it, with its own import.
public struct Switch: View {
  @State private var isOn = false

  public init() {}

  public var body: some View {
    HStack {
      Text("Lamp")
      Circle()
        .fill(isOn ? Color.green : Color.gray)
        .frame(width: 24, height: 24)
        .offset(x: isOn ? 20 : -20)
        .frame(width: 64)
    }
    .onTapGesture { withAnimation(.easeInOut(duration: 0.5)) { isOn.toggle() } }
  }
}
