import InbetweenTesting
import XCTest

final class SwitchCase: XCTestCase {
  func testSlides() async {
    await assertMotion(of: switching())
  }
}
