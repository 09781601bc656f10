import Testing

@testable import InbetweenCLI

@Suite struct SourceRewriterTests {
  private func rewritten(_ text: String, ownFunctions: Set<String> = []) -> String {
    let file = SwiftFile(path: "A.swift", text: text)
    let root = file.declarations.first { $0.keyword == "#Preview" }
    return String(
      decoding: SourceRewriter.edits(for: file, root: root, ownFunctions: ownFunctions).result, as: UTF8.self)
  }

  @Test func importsOfApplesModulesBecomeSwiftUI() {
    #expect(
      rewritten("import Combine; import UIKit.UIColor\nimport MapKit")
        == "import SwiftUI; import SwiftUI\nimport SwiftUI")
    #expect(rewritten("CoreGraphics.sin(x)") == "SwiftUI.sin(x)")
    #expect(rewritten("import Lottie") == "import Lottie")
  }

  @Test func aFrameworksStandInsAreSeenOnlyWhereItIsImported() {
    #expect(rewritten("import os.log") == "@_spi(Frameworks) import SwiftUI")
  }

  @Test func aPlaygroundsLiveViewIsDropped() {
    #expect(rewritten("let a = 1\nPlaygroundPage.current.setLiveView(A())\nlet b = 2") == "let a = 1\n\nlet b = 2")
  }

  @Test func anEntryGetsTheKeyOfTheTypeItExtends() {
    #expect(rewritten("extension ContainerValues { @Entry var a = 1 }").contains("SwiftUI.ContainerValueKey"))
  }

  @Test func theFileIsCompiledAsForAPhone() {
    #expect(rewritten("#if os(iOS) && !os(Linux) || os(macOS)") == "#if true && !false || os(macOS)")
  }

  @Test func everyLineKeepsItsNumber() {
    let text = """
      #Preview(
        "One"
      ) {
        @Previewable @State var on = false
        Toggle("", isOn: $on)
      }
      #Preview {
        Missing()
      }
      let last = 1
      """
    let lines = rewritten(text).split(separator: "\n", omittingEmptySubsequences: false)
    #expect(lines.count == 10)
    #expect(lines[4] == "  Toggle(\"\", isOn: $on)")
    #expect(lines[9] == "let last = 1")
    #expect(!lines.joined().contains("Missing"))
  }

  @Test func aModifierThatIsNotDrawnIsReplacedWithAllItsArguments() {
    #expect(rewritten("a.menuStyle(.button).b()") == "a._leftOut(\"menuStyle\").b()")
    #expect(rewritten("a.onDrag {\nx\n} preview: { y }.b()") == "a._leftOut(\"onDrag\")\n\n.b()")
    #expect(rewritten("a.onKeyPress(.space) { .handled }.b()") == "a.b()")
  }

  @Test func aFunctionOfTheScenesOwnIsKept() {
    #expect(rewritten("a.lineHeight(2)", ownFunctions: ["lineHeight"]) == "a.lineHeight(2)")
  }

  @Test(arguments: [("Brand Color", "brand"), ("BG-dark", "bgDark"), ("URLBar", "urlBar"), ("2 tone", "_2Tone")])
  func assetsAreNamedAsXcodeNamesThem(name: String, symbol: String) {
    #expect(GeneratedCode.symbol(for: name, kind: "Color") == symbol)
  }

  @Test(arguments: ["(D.self) var d", "(D.self) private var d: D", " var d: D"])
  func aDelegateAdaptorBecomesItsDelegate(rest: String) {
    let text = rewritten("struct A {\n@UIApplicationDelegateAdaptor\(rest)\nvar b = 1 }")
    #expect(text == "struct A {\nlet d = D()._launched()\nvar b = 1 }")
  }

  @Test func coreGraphicsDrawingIsLeftOutByName() {
    #expect(rewritten("c.withCGContext { $0.fillPath() }") == "c._leftOut(\"withCGContext\")")
  }
}
