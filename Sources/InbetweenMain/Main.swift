import Foundation
import InbetweenCLI

@main struct Main {
  static func main() async { exit(await Tool.main(Array(CommandLine.arguments.dropFirst()))) }
}
