import InbetweenGraphics
import Testing

@testable import InbetweenCLI

@Suite struct CompilerReportTests {
  private static let scene = "import Foundation; let é = x\n#Preview { EmptyView() }\n"

  private func report(_ output: String, scene: String = scene, beside files: [String: String] = [:]) throws -> Failure {
    let box = try Sandbox(files.merging(["A.swift": scene]) { $1 })
    let project = try SwiftProject(scene: box.folder + "/A.swift", sources: [])
    let sources = SceneSources(project, root: try RootView.choose(named: nil, in: project.files))
    var failure = CompilerReport(output: output, sources: sources, project: project).failure
    failure.description.replace(box.folder, with: "@")
    return failure
  }

  @Test func aColumnIsCountedInTheUsersOwnCharacters() throws {
    // The compiler counts the bytes of "import SwiftUI; let é = ", which are 25.
    let failure = try report("/cache/A.swift:1:26: error: cannot find 'x' in scope")
    let lines = failure.description.split(separator: "\n")
    #expect(failure.cause == .input)
    #expect(lines[0] == "@/A.swift:1:28: error: cannot find 'x' in scope")
    #expect(lines[2] == String(repeating: " ", count: 27) + "^")
  }

  @Test func aGapInInbetweenIsNotTheUsersMistake() throws {
    let gap = try report("A.swift:2:1: error: value of type 'Text' has no member 'exposureAdjust'")
    let typo = try report("A.swift:2:1: error: value of type 'Text' has no member 'opactiy'; did you mean 'opacity'?")
    #expect(gap.description.contains("Inbetween does not have this SwiftUI API: 'exposureAdjust'"))
    #expect(!typo.description.contains("Inbetween"))
  }

  @Test func anUnknownNamePointsToTheFrameworkOrTheFileThatHasIt() throws {
    let output = "A.swift:2:1: error: cannot find 'Chart' in scope"
    #expect(try report(output, scene: "import Charts\n" + Self.scene).description.contains("Apple's Charts framework"))
    #expect(try report(output, beside: ["B.swift": "struct Chart {}"]).description.contains("@/B.swift declares it"))
  }

  @Test func faultsAreInOrderWithoutRepeatsOrKnockOns() throws {
    let output = """
      A.swift:2:1: error: second
      A.swift:1:1: error: first
      A.swift:1:1: error: first
      A.swift:1:2: error: cannot infer contextual base in reference to member 'x'
      """
    let errors = try report(output).description.split(separator: "\n").filter { $0.contains("error") }
    #expect(errors == ["@/A.swift:1:1: error: first", "@/A.swift:2:1: error: second"])
  }

  @Test(arguments: ["Segmentation fault", "A.swift:1:8: error: module compiled with Swift 6.1 cannot be imported"])
  func aBrokenCompilerIsTheMachinesFault(output: String) throws { #expect(try report(output).cause == .machine) }
}
