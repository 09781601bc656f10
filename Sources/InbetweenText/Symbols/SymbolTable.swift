import InbetweenGraphics

/// What the naming rules cannot work out for themselves.
enum SymbolTable {
  /// Parts of names that mean the same as others.
  static let synonyms = ["forward": "right", "backward": "left", "multiply": "xmark"]

  /// Bootstrap's words for parts of names.
  static let words = [
    "xmark": "x", "checkmark": "check", "minus": "dash", "exclamationmark": "exclamation", "questionmark": "question",
    "magnifyingglass": "search", "doc": "file-earmark", "document": "file-earmark", "bolt": "lightning-charge",
    "drop": "droplet", "arrowtriangle": "caret", "seal": "patch", "bubble": "chat", "creditcard": "credit-card",
    "thumbsup": "thumbs-up", "thumbsdown": "thumbs-down", "gearshape": "gear", "die": "dice", "tray": "inbox",
  ]

  /// Plain shapes, drawn solid or as a rim, in sixteenths of an em.
  static let figures: [String: Figure] = [
    "circle": .ellipse(Rect(width: 16, height: 16)), "oval": .ellipse(Rect(width: 19, height: 14.4)),
    "oval.portrait": .ellipse(Rect(width: 13, height: 17)), "square": rounded(14.4, 14.4, 2.4),
    "app": rounded(14.4, 14.4, 4), "rectangle": rounded(18.4, 14.4, 2.4), "rectangle.portrait": rounded(13, 16.4, 2.4),
    "capsule": rounded(18.6, 13, 6.5), "capsule.portrait": rounded(12, 17, 6), "stop": rounded(12.6, 12.6, 2),
    "circlebadge": .ellipse(Rect(width: 10, height: 10)),
  ]

  /// Symbols made of lines alone, as SVG path data in sixteenths of an em. A closed one can be filled.
  static let strokes = [
    "plus": "M0 6h12M6 0v12", "minus": "M0 0h12", "equal": "M0 0h11M0 5h11", "xmark": "M0 0l11 11M11 0L0 11",
    "checkmark": "M0 7l4.3 5L12 0", "chevron.left": "M6 0L0 6l6 6", "chevron.right": "M0 0l6 6-6 6",
    "chevron.up": "M0 6l6-6 6 6", "chevron.down": "M0 0l6 6 6-6",
    "chevron.up.chevron.down": "M0 4l4-4 4 4M0 9l4 4 4-4",
    "chevron.left.2": "M6 0L0 6l6 6M12 0L6 6l6 6", "chevron.right.2": "M0 0l6 6-6 6M6 0l6 6-6 6",
    "arrow.left": "M13 5H.5M5 0L0 5l5 5", "arrow.right": "M0 5h12.5M8 0l5 5-5 5",
    "arrow.up": "M5 13V.5M0 5l5-5 5 5", "arrow.down": "M5 0v12.5M0 8l5 5 5-5",
    "line.3.horizontal": "M0 0h16M0 4h16M0 8h16", "line.horizontal.3": "M0 0h16M0 4h16M0 8h16",
    "line.3.horizontal.decrease": "M0 0h16M2 4h12M4 8h8", "line.horizontal.3.decrease": "M0 0h16M2 4h12M4 8h8",
    "leaf": "M0 0C5 2 14.5-1 14 8C13.5 13.5 .5 15 0 0ZM14 9l1.5 4.5", "crown": "M0 2l4 3.5L8 0l4 5.5L16 2l-2 10H2Z",
    "sparkle": "M7 0Q7.7 6.3 14 7Q7.7 7.7 7 14Q6.3 7.7 0 7Q6.3 6.3 7 0Z",
    "seal":
      "M7.5 0 5.8 2.4 5.3 5.3 2.4 5.8 0 7.5 -2.4 5.8 -5.3 5.3 -5.8 2.4 -7.5 0"
      + " -5.8 -2.4 -5.3 -5.3 -2.4 -5.8 0 -7.5 2.4 -5.8 5.3 -5.3 5.8 -2.4Z",
    "line.diagonal": "M0 12L12 0", "cellularbars": "M0 11V9M4.5 11V6M9 11V3M13.5 11V0",
    "waveform": "M0 6v3M2.8 3v9M5.6 0v15M8.4 4v7M11.2 2v11M14 5.5v4",
    "rays": "M7 0v3.5M7 10.5V14M0 7h3.5M10.5 7H14M2 2l2.5 2.5M9.5 9.5L12 12M12 2L9.5 4.5M4.5 9.5L2 12",
    "0": "M4 0C9.3 0 9.3 13 4 13S-1.3 0 4 0Z", "1": "M0 2.6L3.8 0v13",
    "2": "M.2 3.4C.6-1.2 7.8-1.1 7.6 3.5C7.5 6.3 3 9.5 .2 13H8",
    "3": "M.3 2.6C1.5-1.1 7.5-.7 7.5 3.2C7.5 5.3 5.5 6.2 3.3 6.2C6 6.2 8 7.2 8 9.6C8 13.9 1 14.2 0 10.2",
    "4": "M5.5 0L0 9.6h9M6.8 5.5V13", "5": "M7.3 0H1.1L.4 6.4C3 3.5 8 4.5 8 8.8C8 14 1 14.2 0 10.2",
    "6": "M7.7 2.3C6-1.5-.2-1 0 7.5M4.1 4.8a4.1 4.1 0 0 0 0 8.2a4.1 4.1 0 0 0 0-8.2",
    "7": "M0 0h8L2.2 13",
    "8": "M4 0a3.5 3 0 0 0 0 6a3.5 3 0 0 0 0-6M4 6a4.1 3.5 0 0 0 0 7a4.1 3.5 0 0 0 0-7",
    "9": "M.5 10.7C2.2 14.5 8.4 14 8.2 5.5M4.1 0a4.1 4.1 0 0 0 0 8.2a4.1 4.1 0 0 0 0-8.2",
  ]

  /// The colours of multicolour rendering, by the first parts of a name.
  static let colors: KeyValuePairs<UInt32, Set<String>> = [
    0xFF3B30: ["heart", "trash", "minus", "xmark", "flag", "bookmark", "pin", "mappin", "record"],
    0xFF9500: ["flame", "alarm"],
    0xFFCC00: ["star", "sun", "bolt", "sparkles", "exclamationmark", "lightbulb", "bell", "sunrise", "sunset"],
    0x34C759: ["plus", "checkmark", "leaf", "phone", "battery"],
    0x32ADE6: ["folder", "drop", "snowflake"],
    0x007AFF: ["info", "questionmark", "link", "wifi", "paperclip", "location"],
  ]

  private static func rounded(_ width: Double, _ height: Double, _ radius: Double) -> Figure {
    .roundedRect(Rect(width: width, height: height), radius: radius, style: .circular)
  }
}
