# Four panels unfold along one axis, each from its own edge, one after another.
size: [320, 240]
fps: 30
duration: 2.5
background: "#f2f2f7"

state:
  shown: false

components:
  Slot:
    parameters: [edge, symbol, color, order]
    view:
      ZStack:
        - RoundedRectangle: {cornerRadius: 18, strokeBorder: "#c7c7cc", lineWidth: 1.5, dash: [5, 5]}
        - VStack:
            spacing: 6
            children:
              - Image: {systemName: $symbol}
                modifiers: [font: {size: 24, weight: bold}]
              - Text: $edge
                modifiers: [font: {size: 15, weight: semibold}]
          if: $shown
          modifiers:
            - foregroundStyle: white
            - frame: {maxWidth: infinity, maxHeight: infinity}
            - background: {RoundedRectangle: {cornerRadius: 18, fill: $color}}
            - zIndex: 1
            - transition: {revealFrom: $edge}
      modifiers:
        - frame: {width: 134, height: 94}
        - animation:
            animation:
              - {if: $shown, then: {easeOut: 0.45}, else: {easeIn: 0.3}}
              - delay: {multiply: [$order, 0.14]}
            value: $shown

view:
  Grid:
    horizontalSpacing: 12
    verticalSpacing: 12
    children:
      - GridRow:
          - Slot: {edge: top, symbol: arrow.down, color: indigo, order: 0}
          - Slot: {edge: trailing, symbol: arrow.left, color: pink, order: 1}
      - GridRow:
          - Slot: {edge: leading, symbol: arrow.right, color: teal, order: 3}
          - Slot: {edge: bottom, symbol: arrow.up, color: orange, order: 2}

timeline:
  - {at: 0.1, set: {shown: true}}
  - {at: 1.6, set: {shown: false}}
