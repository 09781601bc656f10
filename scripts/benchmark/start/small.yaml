# A label on a card that springs into place.
state: {shown: false}
view:
  ZStack:
    - RoundedRectangle: {cornerRadius: 24, fill: blue}
    - Text: Hello
  modifiers:
    - frame: {width: 200, height: 120}
    - scaleEffect: {scale: {if: $shown, then: 1, else: 0.2}}
timeline:
  - {at: 0, set: {shown: true}, animation: bouncy}
