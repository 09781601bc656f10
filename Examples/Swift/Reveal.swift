import SwiftUI

/// Unrolls a view along one axis, from one of its edges.
struct Unroll: Transition {
  let edge: Edge

  func body(content: Content, phase: TransitionPhase) -> some View {
    // A scale of exactly 0 has no inverse, so the view stops just short of it.
    let length = phase.isIdentity ? 1 : 0.0001
    let isUpright = edge == .top || edge == .bottom
    content.scaleEffect(x: isUpright ? 1 : length, y: isUpright ? length : 1, anchor: anchor)
  }

  private var anchor: UnitPoint {
    switch edge {
    case .top: .top
    case .leading: .leading
    case .bottom: .bottom
    case .trailing: .trailing
    }
  }
}

struct RevealDemo: View {
  @State private var shown: Set<Edge> = []

  var body: some View {
    Grid(horizontalSpacing: 14, verticalSpacing: 14) {
      GridRow {
        panel("Top", from: .top, color: .pink)
        panel("Trailing", from: .trailing, color: .orange)
      }
      GridRow {
        panel("Leading", from: .leading, color: .indigo)
        panel("Bottom", from: .bottom, color: .teal)
      }
    }
    .padding(24)
    .task {
      let edges: [Edge] = [.top, .trailing, .bottom, .leading]
      for edge in edges {
        try? await Task.sleep(for: .seconds(0.3))
        withAnimation(.easeOut(duration: 0.35)) { _ = shown.insert(edge) }
      }
      try? await Task.sleep(for: .seconds(1.2))
      withAnimation(.easeIn(duration: 0.35)) { shown = [] }
    }
  }

  private func panel(_ title: String, from edge: Edge, color: Color) -> some View {
    ZStack {
      RoundedRectangle(cornerRadius: 18).fill(.fill.tertiary)
      if shown.contains(edge) {
        RoundedRectangle(cornerRadius: 18)
          .fill(color)
          .overlay { Text(title).font(.headline).foregroundStyle(.white) }
          .transition(Unroll(edge: edge))
          .zIndex(1)
      }
    }
    .frame(width: 130, height: 90)
  }
}

#Preview { RevealDemo() }
