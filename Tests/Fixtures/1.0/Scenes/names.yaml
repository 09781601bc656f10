size: iphone-se
scale: 0.1
fps: 4
duration: 0.5
components:
  Each:
    parameters: [names, content]
    view: {ForEach: {data: $names, content: $content}}
view:
  ZStack:
    - ForEach:
        data: [red, orange, yellow, green, mint, teal, cyan, blue, indigo, purple, pink, brown, gray, black, white, clear,
          primary, secondary, accentColor, "#f80", "#f808", "#ff8800", "#ff880080"]
        as: name
        content: {Color: $name}
    - ForEach:
        data: [ultraThinMaterial, thinMaterial, regularMaterial, thickMaterial, ultraThickMaterial, bar, tertiary,
          quaternary, quinary, tint, foreground, background, fill, separator]
        as: name
        content: {Circle: $name}
    - ForEach:
        data: [center, top, bottom, leading, trailing, topLeading, topTrailing, bottomLeading, bottomTrailing, zero]
        as: name
        content: {Text: a, modifiers: [scaleEffect: {scale: 2, anchor: $name}]}
    - ForEach:
        data: [firstTextBaseline, lastTextBaseline]
        as: name
        content: {HStack: {alignment: $name, children: {Text: a}}}
    - ForEach:
        data: [normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight, difference,
          exclusion, hue, saturation, color, luminosity, sourceAtop, destinationOver, destinationOut, plusDarker, plusLighter]
        as: name
        content: {Text: a, modifiers: [blendMode: $name]}
    - ForEach:
        data: [largeTitle, title, title2, title3, headline, body, callout, subheadline, footnote, caption, caption2]
        as: name
        content: {Text: a, modifiers: [font: $name]}
    - ForEach:
        data: [ultraLight, thin, light, regular, medium, semibold, bold, heavy, black]
        as: name
        content: {Text: a, modifiers: [fontWeight: $name]}
    - ForEach: {data: [default, rounded, serif, monospaced], as: name, content: {Text: a, modifiers: [fontDesign: $name]}}
    - ForEach: {data: [compressed, condensed, expanded], as: name, content: {Text: a, modifiers: [fontWidth: $name]}}
    - ForEach: {data: [head, middle, tail], as: name, content: {Text: a, modifiers: [truncationMode: $name]}}
    - ForEach: {data: [small, medium, large], as: name, content: {Text: a, modifiers: [imageScale: $name]}}
    - ForEach: {data: [mini, small, regular, large], as: name, content: {Text: a, modifiers: [controlSize: $name]}}
    - ForEach: {data: [low, medium, high], as: name, content: {Image: {file: dot.png, interpolation: $name}}}
    - ForEach:
        data: [iphone, iphone-mini, iphone-16, iphone-16-plus, iphone-16-pro, iphone-16-pro-max]
        as: name
        content: {Path: {data: M0 0 H9 V9 Z, viewBox: $name}}
    - Each: {names: 2, content: Circle}
    - Each: {names: 0..<2, content: Circle}
    - Each: {names: 1...2, content: Circle}
