import Foundation
import InbetweenGraphics
import InbetweenScenes

/// The compiler's errors, moved to the user's own files and told apart from gaps in Inbetween.
struct CompilerReport {
  struct Fault {
    let place: SceneSources.Place?
    let message: String
    var advice: [String] = []
  }

  private(set) var faults: [Fault] = []
  private let output: String
  private let project: SwiftProject

  init(output: String, sources: SceneSources, project: SwiftProject) {
    (self.output, self.project) = (output, project)
    var isRepeat = false
    for line in output.split(separator: "\n") {
      guard let match = line.wholeMatch(of: /(\S.*?):(\d+):(\d+): (error|note): (.*)/) else { continue }
      let message = Self.inUsersWords(String(match.5))
      if match.4 == "error" {
        let fault = fault(
          message, at: sources.place(inUnit: match.1, line: Int(match.2) ?? 0, column: Int(match.3) ?? 0))
        isRepeat = faults.contains { $0.place == fault.place && $0.message == fault.message }
        if !isRepeat { faults.append(fault) }
      } else if !isRepeat, !faults.isEmpty, message.hasPrefix("did you mean"),
        !faults[faults.count - 1].advice.contains(where: { $0.hasPrefix("Did") || $0 == Self.gap })
      {
        faults[faults.count - 1].advice.append("D" + message.dropFirst())
      }
    }
    // A missing API makes the code around it fail in ways that say nothing more.
    if faults.contains(where: { !Self.isKnockOn($0.message) }) { faults.removeAll { Self.isKnockOn($0.message) } }
    faults.sort {
      ($0.place?.description ?? "").compare($1.place?.description ?? "", options: .numeric) == .orderedAscending
    }
  }

  /// The error that ends the job.
  var failure: Failure {
    let scene = project.files[0].path
    if output.contains(/compiled with (Swift|an? (older|newer|different))/) {
      return Failure(.machine, "Inbetween was built by another version of Swift than swiftc. Build it with this one.")
    }
    guard !faults.isEmpty else {
      let said = output.split(separator: "\n").prefix(Self.mostLinesQuoted).joined(separator: "\n")
      return Failure(.machine, "the Swift compiler failed without naming a fault in the scene\n\(said)")
    }
    let lines = faults.flatMap { fault in
      ["\(fault.place?.description ?? scene): error: \(fault.message)"] + [fault.place?.excerpt].compactMap { $0 }
        + fault.advice
    }
    return Failure(.input, lines.joined(separator: "\n"))
  }

  private func fault(_ message: String, at place: SceneSources.Place?) -> Fault {
    let unknown = /(?:cannot find(?: type)?|has no member|no macro named|unknown attribute) '(\w+)'/
    if let name = message.firstMatch(of: unknown).map({ String($0.1) }) {
      if message.contains(/(Color|Image)Resource'/) {
        let advice = "No asset catalog here has '\(name)'. Name the folder that holds the .xcassets in --source."
        return Fault(place: place, message: message, advice: [advice])
      }
      if let path = project.neighbour(declaring: name) {
        let advice =
          "\(path) declares it. Add --source \(SwiftProject.folder(of: path)) to compile what is needed there."
        return Fault(place: place, message: message, advice: [advice])
      }
      if let owner = MissingAPI.owner(of: name) {
        return Fault(place: place, message: "Inbetween does not have this \(owner) API: '\(name)'", advice: [Self.gap])
      }
      if !message.contains("has no member"), case let missing = project.missingFrameworks, !missing.isEmpty {
        let advice =
          "Inbetween does not have Apple's \(Suggestion.alternatives(missing)) framework, which it may be from."
        return Fault(place: place, message: message, advice: [advice])
      }
      if message.hasPrefix("cannot find"), name.first?.isUppercase == true {
        return Fault(
          place: place, message: message, advice: ["If another file declares it, name its folder in --source."])
      }
    }
    if message.contains(/non-open class 'UI\w+'/) {
      return Fault(place: place, message: "Inbetween does not have UIKit views of your own", advice: [Self.gap])
    }
    if message.contains(/no such module/) {
      return Fault(
        place: place, message: message, advice: ["A scene cannot import packages. Add their files with --source."])
    }
    if message.contains("has no member"), !message.contains("did you mean") {
      return Fault(place: place, message: message, advice: ["If Xcode accepts this name, Inbetween lacks it."])
    }
    let mayBeAnOverload = message.contains(/extra argument|no exact matches|(incorrect|extraneous) argument label/)
    let hedge = "If Xcode accepts this call, Inbetween lacks this form of it. See docs/swiftui-api.md."
    return Fault(place: place, message: message, advice: mayBeAnOverload ? [hedge] : [])
  }

  private static let mostLinesQuoted = 20
  private static let gap = "Your code may well be right. See docs/swiftui-api.md for what is there."

  private static func isKnockOn(_ message: String) -> Bool {
    message.contains(
      /cannot infer (contextual base|key path type|type of closure parameter)|could not be inferred|circular reference/)
  }

  private static func inUsersWords(_ message: String) -> String {
    message.replacing(/Inbetween(SwiftUI|UI|Timers)\./, with: "").replacing(
      SourceRewriter.previewType, with: "#Preview")
  }
}
