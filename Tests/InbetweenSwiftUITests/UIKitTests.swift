import InbetweenSwiftUI
import Testing

@MainActor @Suite struct UIKitTests {
  @Test func theScreenIsTheCanvas() async throws {
    #expect(try await Diary.ofCode { $0.note(UIScreen.main.bounds.maxX) } == ["200.0 at 0.0"])
  }

  @Test func systemColorsFollowTheAppearance() {
    var environment = EnvironmentValues()
    #expect(Color(.systemGray4).resolve(in: environment).description == "#D1D1D6FF")
    environment.colorScheme = .dark
    #expect(Color(.systemGray4).resolve(in: environment).description == "#3A3A3CFF")
    #expect(Color(.red).resolve(in: environment).description == "#FF0000FF")
  }

  @Test(arguments: [0.0, 0.25, 0.5, 0.9]) func aHueReadsBack(hue: CGFloat) {
    var (h, s, b): (CGFloat, CGFloat, CGFloat) = (-1, -1, -1)
    UIColor(hue: hue, saturation: 0.5, brightness: 0.8, alpha: 1).getHue(&h, saturation: &s, brightness: &b, alpha: nil)
    #expect(max(abs(h - hue), abs(s - 0.5), abs(b - 0.8)) < 1e-5)
  }

  @Test func onlyTheChosenCornersAreRounded() {
    let square = CGRect(x: 0, y: 0, width: 100, height: 100)
    let path = Path(
      UIBezierPath(roundedRect: square, byRoundingCorners: .topLeft, cornerRadii: CGSize(width: 30, height: 30)).cgPath)
    #expect(!path.contains(CGPoint(x: 2, y: 2)) && path.contains(CGPoint(x: 98, y: 2)))
  }

  @Test func aReversedFigureIsAHole() {
    let path = UIBezierPath(rect: CGRect(x: 0, y: 0, width: 100, height: 100))
    path.append(UIBezierPath(ovalIn: CGRect(x: 25, y: 25, width: 50, height: 50)).reversing())
    #expect(path.contains(CGPoint(x: 27, y: 27)))
    #expect(!path.contains(CGPoint(x: 50, y: 50)))
  }

  @Test func aRepresentableIsMadeOnceAndUpdatedAtEachChange() async throws {
    #expect(try await Diary.of { Changing(diary: $0) } == ["made at 0.0", "0 at 0.0", "1 at 1.0"])
  }

  @Test func aQuarterTurnAboutZTakesXToY() {
    let turn = CATransform3DTranslate(CATransform3DMakeRotation(.pi / 2, 0, 0, 1), 10, 0, 0)
    #expect(abs(turn.m41) < 1e-9 && abs(turn.m42 - 10) < 1e-9)
  }
}

private struct Plain: UIViewRepresentable {
  let diary: Diary
  @Binding var count: Int

  func makeUIView(context: Context) -> UIView {
    diary.note("made")
    return UIView()
  }

  func updateUIView(_ view: UIView, context: Context) { diary.note(count) }
}

private struct Changing: View {
  let diary: Diary
  @State private var count = 0

  var body: some View {
    Plain(diary: diary, count: $count).onAppear { DispatchQueue.main.asyncAfter(deadline: .now() + 1) { count = 1 } }
  }
}
