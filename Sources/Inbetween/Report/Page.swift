/// A web page that needs no other file: the look and the playback controls that the report and the preview share.
package enum Page {
  /// `title` is text. The other parts are trusted code, in which any text from users must be `escaped`.
  package static func html(title: String, style: String, body: String, script: String) -> String {
    """
    <!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,">
    <title>\(escaped(title))</title>
    <style>
    \(sharedStyle)
    \(style)
    </style>
    </head>
    <body>
    \(body)
    <script>
    "use strict";
    \(transportScript)
    \(script)
    </script>
    </body>
    </html>

    """
  }

  /// Text made safe for HTML or XML, between tags or in a quoted attribute.
  package static func escaped(_ text: String) -> String {
    var result = ""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "&": result += "&amp;"
      case "<": result += "&lt;"
      case ">": result += "&gt;"
      case "\"": result += "&quot;"
      case "\n", "\t": result.unicodeScalars.append(scalar)
      // XML has no way to write these.
      case "\0"..<" ", "\u{FFFE}", "\u{FFFF}": result += "\u{FFFD}"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result
  }

  private static let sharedStyle = """
    :root { color-scheme: light dark; --page: #f4f4f6; --card: #fff; --ink: #1c1c1e; --dim: #66666c;
      --line: #d6d6db; --accent: #0a66d6; --bad: #c8103c; --square: #e6e6ea; }
    @media (prefers-color-scheme: dark) {
      :root { --page: #151517; --card: #222225; --ink: #f0f0f3; --dim: #a0a0a8;
        --line: #414147; --accent: #55a0ff; --bad: #ff6b84; --square: #333338; }
    }
    * { box-sizing: border-box; }
    [hidden] { display: none !important; }
    body { margin: 0; background: var(--page); color: var(--ink); font: 14px/1.5 Inter, system-ui, sans-serif; }
    h1, h2 { margin: 0; overflow-wrap: anywhere; }
    pre { margin: 0; font: 13px/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
    button, select { height: 30px; padding: 0 12px; border: 1px solid var(--line); border-radius: 6px;
      background: var(--card); color: inherit; font: inherit; cursor: pointer; }
    button:hover:enabled, select:hover { border-color: var(--accent); }
    button[aria-pressed=true] { border-color: var(--accent); background: var(--accent); color: var(--card); }
    input { accent-color: var(--accent); }
    .dim { color: var(--dim); }
    .checkered { outline: 1px solid var(--line);
      background: repeating-conic-gradient(var(--square) 0 25%, var(--card) 0 50%) 0 0 / 16px 16px; }
    .controls { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
    .play { width: 68px; }
    .clock { margin-left: auto; color: var(--dim); font-variant-numeric: tabular-nums; }
    .track { position: relative; margin: 0 8px; }
    .scrubber { display: block; width: 100%; margin: 2px 0 10px; }
    """
}
