import InbetweenTesting
import Testing
import Views

@MainActor var switching: Movie {
  Movie(size: CGSize(width: 160, height: 40), fps: 20, duration: 1, script: [.tap(at: 0.1)]) { Switch() }
}

@Test func slides() async {
  await assertMotion(of: switching)
  await assertMotion(of: switching, as: .geometry)
}
