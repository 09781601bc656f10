import InbetweenTesting
import Testing
import Views

// A function, because Swift 6.3 reads a computed global without going to its actor.
@MainActor func switching() -> Movie {
  Movie(size: CGSize(width: 160, height: 40), fps: 20, duration: 1, script: [.tap(at: 0.1)]) { Switch() }
}

@Test func slides() async {
  await assertMotion(of: switching())
  await assertMotion(of: switching(), as: .geometry)
}
