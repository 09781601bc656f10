# One face turns edge-on, and the other takes over from there.
size: [320, 220]
fps: 30
duration: 2.8
background: "#f2f2f7"

state:
  flipped: false

components:
  Face:
    parameters: [shown, hiddenAngle, fill, content]
    view:
      ZStack: $content
      modifiers:
        - foregroundStyle: white
        - frame: {width: 232, height: 144}
        - background: $fill
        - cornerRadius: 16
        - rotation3DEffect:
            angle: {if: $shown, then: 0, else: $hiddenAngle}
            axis: {y: 1}
            perspective: 0.4
        - animation:
            animation: {if: $shown, then: [easeOut: 0.4, delay: 0.3], else: {easeIn: 0.3}}
            value: $shown

view:
  ZStack:
    - Face:
        shown: {not: $flipped}
        hiddenAngle: 90
        fill: {LinearGradient: {colors: ["#8e7bff", "#3634a3"], startPoint: topLeading, endPoint: bottomTrailing}}
        content:
          VStack:
            alignment: leading
            children:
              - HStack:
                  - {Text: Night Pass, modifiers: [font: headline]}
                  - Spacer
                  - Image: {systemName: sparkles}
              - Spacer
              - RoundedRectangle: {cornerRadius: 5, fill: "#ffd479"}
                modifiers: [frame: {width: 34, height: 25}]
              - Spacer
              - Text: 2048 0512 0064
                modifiers: [font: {size: 17, weight: medium}, tracking: 2]
          modifiers: [padding: 18]
    - Face:
        shown: $flipped
        hiddenAngle: -90
        fill: "#3634a3"
        content:
          VStack:
            spacing: 18
            children:
              - {Color: "#14142b", modifiers: [frame: {height: 32}]}
              - Text: "042"
                modifiers:
                  - font: {size: 15, weight: semibold}
                  - foregroundStyle: "#14142b"
                  - padding: {edges: horizontal, length: 10}
                  - frame: {width: 196, height: 30, alignment: trailing}
                  - background: {RoundedRectangle: {cornerRadius: 6, fill: white}}
          modifiers: [padding: {edges: bottom, length: 20}]

timeline:
  - {at: 0.3, toggle: flipped}
  - {at: 1.7, toggle: flipped}
