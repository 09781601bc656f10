import Foundation
import Testing

@testable import InbetweenCLI

@MainActor struct SnapshotTests {
  private let later = Sandbox.scene.replacing("at: 0.5", with: "at: 0.7")

  @Test func recordsChecksAndExplains() async throws {
    let box = try Sandbox(["a.yaml": Sandbox.scene, "deep/b.yaml": Sandbox.scene])
    #expect(await box.run("snapshot @ --record").status == .done)
    #expect(await box.run("snapshot @").messages == "ok @a.yaml\nok @deep/b.yaml\n2 passed, 0 failed\n")

    let reference = try box.bytes("__Snapshots__/a.png")
    try box.write(later, to: "a.yaml")
    let result = await box.run("snapshot @ --report @report.html")
    #expect(result.status == .different)
    #expect(result.messages.contains("FAILED @a.yaml\n  2 of 10 frames differ, between 0.5 s and 0.7 s."))
    #expect(result.messages.contains("Difference: @__Snapshots__/__Failures__/a.difference.png"))
    #expect(try box.bytes("__Snapshots__/a.png") == reference && box.bytes("report.html").contains("a.yaml".utf8))
    #expect(await box.run("snapshot @ --share 0.2").status == .done)
    #expect(await box.run("snapshot @ --record").messages.hasSuffix("1 passed, 0 failed, 1 recorded\n"))
  }

  @Test func aMissingReferenceFailsAndIsRecordedOnlyOutsideCI() async throws {
    let box = try Sandbox(["a.yaml": Sandbox.scene])
    var statuses: [InbetweenCLI.ExitStatus] = []
    for ci in ["true", "true", "", "true"] {
      statuses.append(await box.run("snapshot @", environment: ["CI": ci]).status)
    }
    #expect(statuses == [.different, .different, .different, .done])
  }

  @Test func goesOnPastABadSceneAndWritesJUnit() async throws {
    let box = try Sandbox(["a&.yaml": "view: <Nothing>", "b.yaml": Sandbox.scene, "c.yaml": Sandbox.scene])
    #expect(await box.run("snapshot @b.yaml --record").status == .done)
    #expect(await box.run("snapshot @ --junit @junit.xml", isTerminal: true).status == .badInput)
    let xml = String(decoding: try box.bytes("junit.xml"), as: UTF8.self)
    #expect(xml.contains(#"tests="3" failures="1" errors="1""#))
    #expect(xml.contains("a&amp;.yaml:1:7: error:") && !xml.contains("<Nothing>") && !xml.contains("\u{FFFD}"))
  }

  @Test func listsReferencesWhoseSceneIsGoneButNotThoseOfTests() async throws {
    let box = try Sandbox(["a.yaml": Sandbox.scene, "old/__Snapshots__/b.png": "", "__Snapshots__/Tests/c.png": ""])
    let result = await box.run("snapshot @ --record --quiet")
    #expect(result.status == .done && result.messages.hasPrefix("@old/__Snapshots__/b.png: warning:"))
    #expect(result.messages.split(separator: "\n").count == 1)
  }

  @Test func aDamagedOrSharedReferenceIsAnError() async throws {
    let box = try Sandbox(["a.yaml": Sandbox.scene, "__Snapshots__/a.png": "nonsense"])
    let result = await box.run("snapshot @")
    #expect(result.status == .badInput && result.messages.contains("@__Snapshots__/a.png"))
    try box.write(Sandbox.scene, to: "a.yml")
    #expect(await box.run("snapshot @ --record").status == .badInput)
  }

  @Test func diffComparesTwoFilesAndNeverOverwritesThem() async throws {
    let box = try Sandbox(["a.yaml": Sandbox.scene, "b.yaml": later])
    for name in ["a", "b"] { _ = await box.run("render @\(name).yaml -o @\(name).png") }
    #expect(await box.run("diff @a.png @a.png").status == .done)
    #expect(await box.run("diff @a.png @b.png -o @d.png --report @d.html").status == .different)
    #expect(try box.names().filter { $0.hasPrefix("d.") } == ["d.html", "d.png"])
    for options in ["-o @./b.png", "-o @d.gif", "--report @a.png", "--share 2", "--tolerance 0.5"] {
      #expect(await box.run("diff @a.png @b.png \(options)").status == .badInput)
    }
    #expect(await box.run("diff @a.png @none.png").messages.contains("cannot read @none.png"))
  }

  @Test func sheetWritesAStill() async throws {
    let box = try Sandbox(["a.yaml": Sandbox.scene])
    #expect(await box.run("sheet @a.yaml -o @s.png --columns 2").messages.hasPrefix("@s.png: 196 × 64 pixels"))
    #expect(await box.run("sheet @a.yaml -o @s.png --onion").messages.hasPrefix("@s.png: 60 × 20 pixels"))
    #expect(await box.run("sheet @a.yaml -o @s.png --onion --columns 2").status == .badInput)
  }

  @Test func inspectGivesTextOrJSON() async throws {
    let box = try Sandbox(["a.yaml": Sandbox.scene])
    #expect(
      await box.run("inspect @a.yaml --at 0.5").output == "Canvas  0,0 60×20\n  Rectangle  25,5 10×10  moved 20,0\n")
    let json = await box.run("inspect @a.yaml --at 500ms --json").output
    let canvas = try JSONSerialization.jsonObject(with: Data(json.utf8)) as? [String: Any]
    let square = try #require((canvas?["children"] as? [[String: Any]])?.first)
    #expect(square["bounds"] as? [String: Double] == ["x": 45, "y": 5, "width": 10, "height": 10])
    #expect(square["transform"] as? [[Double]] == [[1, 0, 0], [0, 1, 0], [20, 0, 1]])
  }
}
