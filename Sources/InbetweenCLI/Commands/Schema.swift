import InbetweenScenes

extension Command {
  static let schema = Command(
    name: "schema", summary: "Print the JSON Schema of scene files", options: [.markdown],
    examples: [
      ("> scene.schema.json", "Save it for an editor"), ("--markdown", "The same vocabulary, as a page to read"),
    ]
  ) { arguments, console in
    try console.output(arguments.has(.markdown) ? SceneReference.text : SceneSchema.text())
    return .done
  }
}

extension Option {
  fileprivate static let markdown = Option("markdown", help: "Print the scene reference instead")
}
