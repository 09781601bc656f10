import InbetweenGraphics
import Testing

@testable import InbetweenCLI

@Suite struct RootViewTests {
  private static func view(_ name: String, _ members: String = "") -> String {
    "struct \(name): View {\n\(members)\nvar body: some View { EmptyView() }\n}\n"
  }

  private func root(_ text: String, named name: String? = nil) throws(Failure) -> String {
    let root = try RootView.choose(named: name, in: [SwiftFile(path: "A.swift", text: text)])
    return "\(root.kind) \(root.declaration.name)"
  }

  private func refusal(_ text: String, named name: String? = nil) -> String {
    do { return try root(text, named: name) } catch { return error.description }
  }

  @Test func eachKindOfRootGivesWayToTheOneBefore() throws {
    let only = Self.view("Only")
    let content = only + Self.view("ContentView")
    let app = content + "@main struct Demo: App { var body: some Scene { WindowGroup { Only() } } }\n"
    let provider = app + "struct Old: PreviewProvider { static var previews: some View { Only() } }\n"
    #expect(try root(only) == "view Only")
    #expect(try root(content) == "view ContentView")
    #expect(try root(app) == "app Demo")
    #expect(try root(provider) == "provider Old")
    #expect(try root("#Preview(\"New\") { Only() }\n" + provider) == "preview New")
    #expect(try root(provider, named: "Only") == "view Only")
  }

  @Test(arguments: [
    "let x: Int", "@Binding var x: Int", "@State var x: Int", "init(x: Int) {}", "var x: Int { didSet {} }",
  ])
  func aViewThatNeedsArgumentsIsPassedOver(member: String) throws {
    #expect(try root(Self.view("Part", member) + Self.view("Whole")) == "view Whole")
    #expect(refusal(Self.view("Part", member)).hasPrefix("Part needs arguments"))
  }

  @Test(arguments: [
    "var x = 1", "var x: Int?", "@Environment(\\.colorScheme) var x", "@Namespace var x", "init(x: Int = 1) {}",
    "var x: Int { 1 }", "static let x: Int = 1",
  ])
  func theseMembersNeedNoArguments(member: String) throws { #expect(try root(Self.view("A", member)) == "view A") }

  @Test func commentsAndStringsDeclareNothing() throws {
    let noise =
      "// #Preview { B() }\n/* /* */ struct C: View {} */\nlet s = \"\"\"\nstruct D: View {} \\(\"}\")\n\"\"\"\n"
    #expect(try root(noise + Self.view("A")) == "view A")
  }

  @Test func aConformanceMayComeFromAnExtension() throws {
    #expect(try root("struct A {}\nextension A: View { var body: some View { EmptyView() } }") == "view A")
  }

  @Test func aRefusalNamesTheCandidates() {
    let two = Self.view("Card") + Self.view("Deck")
    #expect(refusal(two).hasSuffix("--view: Card or Deck."))
    #expect(refusal(two, named: "Crad").contains("Card"))
    #expect(refusal("").contains("no view"))
  }

  @Test(arguments: ["}", "struct", "#Preview {", "\"\\(", "/*", "struct A: View { init( }", "@Entry var", "import"])
  func aBrokenFileIsLeftForTheCompiler(text: String) throws {
    let file = SwiftFile(path: "A.swift", text: Self.view("ContentView") + text)
    let root = try RootView.choose(named: "ContentView", in: [file])
    let result = SourceRewriter.edits(for: file, root: root.declaration, ownFunctions: []).result
    #expect(result.starts(with: "struct ContentView".utf8))
  }
}
