/// Names that exist on Apple's platforms and not here, so that using one is not reported as the user's mistake.
enum MissingAPI {
  static let frameworks = Set(
    words: """
      ARKit AVFAudio AVFoundation AVKit Accelerate ActivityKit AppIntents AppKit AuthenticationServices Charts CloudKit
      Cocoa Contacts CoreData CoreHaptics CoreImage CoreLocation CoreML CoreMotion CoreText CryptoKit EventKit GLKit
      GameKit GameplayKit HealthKit LocalAuthentication MapKit MediaPlayer Metal MetalKit OSLog PDFKit PencilKit Photos
      PhotosUI PlaygroundSupport RealityKit SafariServices SceneKit Spatial Speech SpriteKit StoreKit SwiftData TipKit
      UniformTypeIdentifiers UserNotifications Vision WatchKit WebKit WidgetKit os simd
      """)

  /// Those of which a small part is stood in for, in the files that import them.
  static let partialFrameworks = Set(words: "AVFAudio AVFoundation AVKit Accelerate CoreHaptics CoreMotion OSLog os")

  static let swiftUI = Set(
    words: """
      AccessibilityFocusState CommandGroup CommandMenu DocumentGroup FetchRequest FocusedBinding FocusedValue
      ImageRenderer LabeledContentStyle MenuBarExtra MenuStyle MultiDatePicker NSViewRepresentable OutlineGroup
      PasteButton PreviewModifier RenameButton SectionedFetchRequest SpatialEventGesture TabSection Table TableColumn
      TableRow TextProxy Transferable UIGestureRecognizerRepresentable UIHostingController UIViewControllerRepresentable
      commands exposureAdjust modelContainer onInsert openWindow perspectiveRotationEffect requestReview undoManager
      """)

  /// Whose API a name is, if it is one that is missing.
  static func owner(of name: String) -> String? {
    if swiftUI.contains(name) { return "SwiftUI" }
    let owners = ["UI": "UIKit", "CA": "Core Animation", "CG": "Core Graphics", "CI": "Core Image", "NS": "Apple"]
    return name.wholeMatch(of: /[A-Z]{3}[a-z]\w*/) == nil ? nil : owners[String(name.prefix(2))]
  }
}
