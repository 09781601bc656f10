# Any letter case, Swift's leading dots, units, YAML's own truths, anchors and merges.
---
SIZE: 80 × 40
Fps: 4e0
duration: 1000ms
state: {open: no, shut: Yes, lit: OFF, dark: on}
view:
  .hstack:
    - &square
      rectangle: {FILL: "#FF0000"}
      Modifiers: [.Padding: +2., opacity: .5]
    - <<: *square
      IF: $open
    - *square
    - Spacer: {}
    - Spacer: null
    - {Circle: .Blue, if: $open, modifiers: [transition: .pivot]}
    - {if: $shut, then: {Text: $$5}, else: {Text: $5}}
    - Text: |
        Two
        lines
timeline:
  - {AT: 0.25s, toggle: $open, animation: {.EaseInOut: 250 ms}}
...
