# A row and a card are different views. Their parts share ids, so each travels from one place to the other.
size: [280, 260]
fps: 30
duration: 2.6
background: "#e9e7f5"

state:
  open: false

components:
  Cover:
    view:
      RoundedRectangle:
        cornerRadius: 16
        fill: {LinearGradient: ["#ff9f5a", "#ff375f"]}
      modifiers:
        - overlay:
            Image: {systemName: sun.max.fill, resizable: true}
            modifiers: [scaledToFit, scaleEffect: {scale: 0.45, anchor: [0.5, 0.35]}, foregroundStyle: white]
        - matchedGeometryEffect: cover
  Titles:
    view:
      VStack:
        alignment: leading
        spacing: 2
        children:
          - Text: Slow Sunrise
            modifiers: [font: headline]
          - Text: Morning mix
            modifiers: [font: subheadline, opacity: 0.7]
      modifiers:
        - fixedSize
        - matchedGeometryEffect: {id: titles, properties: position}
  Play:
    view:
      Image: {systemName: play.circle.fill}
      modifiers:
        - font: {size: 30}
        - matchedGeometryEffect: {id: play, properties: position}

view:
  ZStack:
    alignment: bottom
    children:
      - {Cover: {}, if: $open, modifiers: [frame: {height: 200}, transition: {scale: 1}]} # so that it does not fade
      - HStack:
          spacing: 12
          children:
            - {Cover: {}, modifiers: [frame: {width: 56, height: 56}]}
            - Titles
            - Spacer: 0
            - {Play: {}, modifiers: [foregroundStyle: pink]}
        if: {not: $open}
      - HStack: [Titles, Spacer, Play]
        if: $open
        modifiers: [foregroundStyle: white, padding: 14]
  modifiers:
    - padding: 10
    - frame: {width: 244}
    - background: {RoundedRectangle: {cornerRadius: 26, fill: white}}
    - onTapGesture: {toggle: open, animation: {spring: {duration: 0.5, bounce: 0.15}}}

timeline:
  - {at: 0.3, tap: {}}
  - {at: 1.6, tap: {}}
