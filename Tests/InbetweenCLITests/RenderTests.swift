import InbetweenCodecs
import Testing

@testable import InbetweenCLI

@MainActor @Suite struct RenderTests {
  private let sandbox: Sandbox

  init() throws { sandbox = try Sandbox(["a.yaml": Sandbox.scene]) }

  /// The first black column on the middle row of each frame, rendered with these options.
  private func lefts(_ options: String, width: Int = 60, height: Int = 20) async throws -> [Int?] {
    let result = await sandbox.run("render @a.yaml -o @a.rgba --format rgba " + options)
    try #require(result.status == .done, "\(result.messages)")
    let bytes = try sandbox.bytes("a.rgba")
    return stride(from: 4 * width * (height / 2), to: bytes.count, by: 4 * width * height).map { row in
      (0..<width).first { bytes[row + 4 * $0] == 0 }
    }
  }

  @Test func optionsOverrideTheScene() async throws {
    #expect(try await lefts("--fps 2") == [25, 45])
    #expect(try await lefts("--fps=2 --duration 1500ms --set x=-5") == [20, 45, 45])
    #expect(try await lefts("--fps 2 --size 80x20 --scale 2", width: 160, height: 40) == [70, 110])
    #expect(try await lefts("--frames 4..5") == [25, 45])
    #expect(try await lefts("--fps 2 --speed 0.5 --hold 0.5") == [25, 25, 45, 45, 45])
    #expect(try await lefts("--fps 2 --padding 10", width: 80, height: 40) == [35, 55])
    #expect(try await lefts("--fps 2 --appearance dark") == [0, 0])
  }

  @Test(arguments: ["0.25", "250ms:30,10"])
  func aTapActs(tap: String) async throws {
    #expect(try await lefts("--fps 4 --tap " + tap) == [25, 5, 45, 45])
  }

  @Test func aTapThatMissesIsAnErrorAndWritesNothing() async throws {
    let result = await sandbox.run("render @a.yaml -o @a.png --tap 0:label=1,2")
    #expect(
      result.status == .badInput && result.messages.hasPrefix("@a.yaml: error:") && result.messages.contains("1,2"))
    #expect(try sandbox.names() == ["a.yaml"])
  }

  @Test func eachOutputGetsOneClosingLine() async throws {
    let result = await sandbox.run("render @a.yaml -o @a.png -o @a.gif --plays 3")
    let (png, gif) = (try sandbox.bytes("a.png"), try sandbox.bytes("a.gif"))
    #expect(
      result.messages
        == "@a.png: 10 frames, 60 × 20 pixels, \(png.count) bytes\n@a.gif: 10 frames, 60 × 20 pixels, \(gif.count) bytes\n"
    )
    #expect(try PNGReader(bytes: png).plays == 3 && gif.starts(with: "GIF89a".utf8))
    #expect(await sandbox.run("render @a.yaml -o @a.png --quiet").messages == "")
  }

  @Test func aFolderGoesOnPastABadSceneAndSumsUp() async throws {
    for (name, text) in ["b.yaml": "view: Circel", "c.yml": Sandbox.scene, "notes.txt": ""] {
      try sandbox.write(text, to: name)
    }
    let result = await sandbox.run("render @ -o @out --format gif")
    #expect(result.status == .badInput && result.messages.hasSuffix("Rendered 2 of 3 scenes. Failed: @b.yaml\n"))
    #expect(try sandbox.names(in: "out") == ["a.gif", "c.gif"])
  }

  @Test func scenesThatWouldShareAFileAreRefusedFirst() async throws {
    try sandbox.write(#"{"view": "Circle"}"#, to: "a.json")
    #expect(await sandbox.run("render @ -o @out/").messages.contains("would share '@out/a.png'"))
    #expect(await sandbox.run("render @a.yaml @a.json -o @out.gif").messages.contains("need a folder"))
    #expect(try sandbox.names() == ["a.json", "a.yaml"])
  }

  @Test func aSceneIsNeverOverwritten() async throws {
    #expect(await sandbox.run("render @a.yaml -o @a.yaml --format apng").status == .badInput)
    #expect(await sandbox.run("init @a.yaml").status == .badInput)
    #expect(try sandbox.bytes("a.yaml") == Array(Sandbox.scene.utf8))
  }

  @Test func anImageThatTheSceneNamesIsNeverOverwrittenEvenIfItIsNotShown() async throws {
    try sandbox.write("view: [Circle, {Image: b.png, if: false}]", to: "b.yaml")
    try sandbox.write("mine", to: "b.png")
    #expect(await sandbox.run("render @b.yaml -o @b.png").messages.contains("would overwrite @b.png"))
    #expect(try sandbox.bytes("b.png") == Array("mine".utf8))
  }

  @Test func oneScenesOutputNeverReplacesAnothersImage() async throws {
    try sandbox.write("view: [Circle, {Image: a.png, if: false}]", to: "b.yaml")
    try sandbox.write("mine", to: "a.png")
    #expect(await sandbox.run("render @ -o @ --duration 0 -j1").messages.contains("would overwrite @a.png"))
    #expect(try sandbox.bytes("a.png") == Array("mine".utf8))
  }

  @Test func aPictureIsNotWrittenToATerminal() async throws {
    let result = await sandbox.run("render @a.yaml -o -", isTerminal: true)
    #expect(result.status == .badInput && result.messages.contains("is a terminal"))
  }

  @Test func oneSceneGoesIntoAFolderAsSeveralDo() async throws {
    #expect(await sandbox.run("render @a.yaml -o @out/ --format gif").status == .done)
    #expect(await sandbox.run("render @a.yaml -o @out/ --at 0").status == .done)
    #expect(try sandbox.names(in: "out") == ["a.gif", "a.png"])
  }

  @Test func aSavedSchemaIsNotAScene() async throws {
    try sandbox.write(await sandbox.run("schema").output, to: "scene.schema.json")
    #expect(await sandbox.run("check @").messages == "Checked 1 scene: no errors.\n")
  }

  @Test func aSceneCannotSendCommandsToTheTerminal() async throws {
    try sandbox.write(#"view: {Image: "\e[2J"}"#, to: "b.yaml")
    let messages = await sandbox.run("check @b.yaml").messages
    #expect(messages.contains("[2J") && !messages.unicodeScalars.contains("\u{1B}"))
  }

  @Test func aPlaceThatCannotBeWrittenIsTheMachinesFault() async throws {
    #expect(await sandbox.run("render @a.yaml -o @a.yaml/out.png").status == .machineRefused)
  }

  @Test func checkListsWhatRenderCutsShort() async throws {
    try sandbox.write("view: [" + (0..<30).map { "Circel\($0)" }.joined(separator: ", ") + "]", to: "bad.yaml")
    let (check, render) = (await sandbox.run("check @"), await sandbox.run("render @bad.yaml -o @bad.png"))
    #expect(check.status == .badInput && check.messages.ranges(of: "error:").count == 30)
    #expect(render.messages.contains("and 22 more"))
    #expect(try sandbox.names() == ["a.yaml", "bad.yaml"])
  }

  @Test(arguments: ["first.yaml", "first.json"])
  func theStarterSceneIsValidAndMoves(name: String) async throws {
    #expect(await sandbox.run("init @\(name)").status == .done)
    #expect(await sandbox.run("render @\(name) -o @first.png --fps 5 --text placeholder --quiet").messages == "")
    #expect(try PNGReader(bytes: sandbox.bytes("first.png")).frameCount > 4)
  }
}
