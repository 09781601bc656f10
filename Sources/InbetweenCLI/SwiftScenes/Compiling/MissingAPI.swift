/// Names that exist on Apple's platforms and not here, so that using one is not reported as the user's mistake.
enum MissingAPI {
  static let frameworks = words(
    """
    ARKit AVFoundation AVKit Accelerate ActivityKit AppIntents AppKit AuthenticationServices Charts CloudKit Cocoa
    Contacts CoreData CoreImage CoreLocation CoreML CoreMotion CoreText CryptoKit EventKit GameKit GameplayKit
    HealthKit LocalAuthentication MapKit MediaPlayer Metal MetalKit OSLog PDFKit PencilKit Photos PhotosUI
    PlaygroundSupport RealityKit SafariServices SceneKit Spatial Speech SpriteKit StoreKit SwiftData TipKit
    UniformTypeIdentifiers UserNotifications Vision WatchKit WebKit WidgetKit os simd
    """)

  static let swiftUI = words(
    """
    AccessibilityFocusState CommandGroup CommandMenu ControlGroup DocumentGroup
    FetchRequest FocusedBinding FocusedValue ImageRenderer MenuBarExtra MultiDatePicker OutlineGroup PasteButton
    RenameButton SectionedFetchRequest Shader ShaderFunction ShaderLibrary Table TableColumn TableRow TextAttribute
    TextRenderer UIApplicationDelegateAdaptor UIHostingController UIViewControllerRepresentable UIViewRepresentable
    NSViewRepresentable alternatingRowBackgrounds backgroundExtensionEffect colorEffect commands containerValue
    customAttribute distortionEffect fileExporter fileImporter fileMover focusedValue inspector layerEffect
    modelContainer onDrop onInsert onKeyPress onPasteCommand searchScopes searchSuggestions tabViewBottomAccessory
    textRenderer toolbarTitleMenu windowResizability windowStyle
    """)

  /// Whose API a name is, if it is one that is missing.
  static func owner(of name: String) -> String? {
    if swiftUI.contains(name) { return "SwiftUI" }
    let owners = ["UI": "UIKit", "CA": "Core Animation", "CG": "Core Graphics", "CI": "Core Image", "NS": "Apple"]
    return name.wholeMatch(of: /[A-Z]{3}[a-z]\w*/) == nil ? nil : owners[String(name.prefix(2))]
  }

  private static func words(_ text: String) -> Set<String> {
    Set(text.split(whereSeparator: \.isWhitespace).map(String.init))
  }
}
