# A square swings in about its top leading corner, clipped to its own frame, and swings out again.
size: [220, 220]
fps: 30
duration: 2.4
background: "#f2f2f7"

state:
  night: false

components:
  Face:
    parameters: [symbol, title, colors]
    view:
      VStack:
        spacing: 12
        children:
          - Image: {systemName: $symbol}
            modifiers: [font: {size: 54}]
          - Text: $title
            modifiers: [font: {size: 20, weight: semibold}]
      modifiers:
        - foregroundStyle: white
        - frame: {width: 160, height: 160}
        - background: {LinearGradient: $colors}

view:
  ZStack:
    - Face: {symbol: sun.max.fill, title: Day, colors: ["#ffb340", "#ff6b4a"]}
    - Face: {symbol: moon.stars.fill, title: Night, colors: ["#5e5ce6", "#23206b"]}
      if: $night
      modifiers:
        - zIndex: 1 # as in SwiftUI, it would otherwise leave behind the other face
        - transition: pivot
  modifiers:
    - compositingGroup # so that the lower face does not tint the rounded corners
    - cornerRadius: 28

timeline:
  - {at: 0.3, set: {night: true}, animation: {easeInOut: 0.7}}
  - {at: 1.5, set: {night: false}, animation: {easeInOut: 0.7}}
