import InbetweenGraphics

/// Everything on a stage that is in motion.
@MainActor final class Movers {
  /// Nearly all attributes are four numbers. Their own list lets the compiler specialise the loop of every frame.
  private var common: [Animator<Vector4>] = []
  private var otherDrawing: [any Mover] = []
  /// These run user code, which may change state, so they advance whether or not a frame is drawn.
  private var bodies: [any Mover] = []
  private var added = 0

  var hasMovingBodies: Bool { !bodies.isEmpty }
  var isEmpty: Bool { count == 0 }
  var hasLostAny: Bool { count < added }

  private var count: Int { common.count + otherDrawing.count + bodies.count }

  var courses: [Course] { common.compactMap(\.course) + (otherDrawing + bodies).compactMap(\.course) }

  func add(_ mover: any Mover, runsBodies: Bool) {
    added += 1
    if runsBodies {
      bodies.append(mover)
    } else if type(of: mover) == Animator<Vector4>.self {
      common.append(unsafeDowncast(mover, to: Animator<Vector4>.self))
    } else {
      otherDrawing.append(mover)
    }
  }

  func advanceBodies(to time: Time) { bodies.removeAll { !$0.advance(to: time) } }

  func advanceDrawing(to time: Time) {
    var resting = 0
    for index in common.indices {
      // Each animator, and then its box, is sent for some turns before it is needed.
      if index + 16 < common.count { prefetch(address(of: common[index + 16]), byteCount: 400) }
      if index + 8 < common.count { prefetch(common[index + 8].ownerAddress, byteCount: 72) }
      if !common[index].advance(to: time) {
        resting += 1
      } else if resting > 0 {
        common[index - resting] = common[index]
      }
    }
    common.removeLast(resting)
    otherDrawing.removeAll { !$0.advance(to: time) }
  }
}
