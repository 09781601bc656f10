import InbetweenGraphics

extension Console {
  /// Explains any error that a command threw, and gives its exit status. `place` names the file it concerns.
  func report(_ thrown: any Error, at place: String = "inbetween") -> ExitStatus {
    switch thrown {
    case let failure as Failure:
      error(failure.description, at: place)
      return failure.cause == .input ? .badInput : .machineRefused
    default:
      error("\(thrown)", at: place)
      return .machineRefused
    }
  }
}
