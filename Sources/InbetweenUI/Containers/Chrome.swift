import Foundation

/// An arrowhead that points to the right. It is a shape, so that bars and rows need no icon package.
struct Chevron: View {
  let height: CGFloat

  var body: some View {
    Path { $0.addLines([.zero, CGPoint(x: height / 2, y: height / 2), CGPoint(x: 0, y: height)]) }
      .stroke(style: StrokeStyle(lineWidth: height / 6.5, lineCap: .round, lineJoin: .round))
      .frame(width: height / 2, height: height)
  }
}

/// Puts a label's icon above its title.
struct StackedLabelStyle: LabelStyle {
  let iconSize: CGFloat
  let spacing: CGFloat

  func makeBody(configuration: Configuration) -> some View {
    VStack(spacing: spacing) {
      configuration.icon.font(.system(size: iconSize)).frame(height: iconSize * 1.2)
      configuration.title
    }
  }
}
