# A row and a card are different views. Their parts share ids, so each travels from one place to the other.
size: [300, 300]
fps: 30
duration: 2.8
background: "#e9e7f5"

state:
  open: false

components:
  Cover:
    view:
      RoundedRectangle:
        cornerRadius: 14
        fill: {LinearGradient: ["#ff9f5a", "#ff375f"]}
      modifiers:
        - overlay:
            Image: {systemName: music.note, resizable: true}
            modifiers: [scaledToFit, scaleEffect: 0.5, foregroundStyle: white]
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
            modifiers: [font: subheadline, foregroundStyle: secondary]
      modifiers:
        - fixedSize
        - matchedGeometryEffect: {id: titles, properties: position}
  Play:
    view:
      Image: {systemName: play.circle.fill}
      modifiers:
        - font: {size: 30}
        - foregroundStyle: pink
        - matchedGeometryEffect: {id: play, properties: position}

view:
  ZStack:
    if: $open
    then:
      VStack:
        spacing: 14
        children:
          - {Cover: {}, modifiers: [frame: {height: 160}]}
          - HStack: [Titles, Spacer, Play]
    else:
      HStack:
        spacing: 12
        children:
          - {Cover: {}, modifiers: [frame: {width: 52, height: 52}]}
          - Titles
          - Spacer
          - Play
  modifiers:
    - padding: 14
    - frame: {width: 256}
    - background: {RoundedRectangle: {cornerRadius: 26, fill: white}}
    - onTapGesture: {toggle: open, animation: {spring: {duration: 0.55, bounce: 0.2}}}

timeline:
  - {at: 0.3, tap: {}}
  - {at: 1.7, tap: {}}
