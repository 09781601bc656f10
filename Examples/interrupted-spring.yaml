# Both knobs are called back halfway. The spring keeps its velocity, and the curve blends from its old course.
size: [320, 180]
fps: 30
duration: 3
background: "#14142b"

state:
  away: false

components:
  Lane:
    parameters: [title, color, animation]
    view:
      VStack:
        alignment: leading
        spacing: 8
        children:
          - Text: $title
            modifiers: [font: {size: 13, weight: semibold}, foregroundStyle: "#a5a5c8"]
          - Capsule: "#26264a"
            modifiers:
              - frame: {width: 272, height: 36}
              - overlay:
                  Circle: $color
                  modifiers:
                    - frame: {width: 28, height: 28}
                    - offset: {x: {if: $away, then: 108, else: -108}}
                    - animation: {animation: $animation, value: $away}

view:
  VStack:
    spacing: 18
    children:
      - Lane: {title: spring, color: "#5ee6c0", animation: {spring: {duration: 0.8, bounce: 0.3}}}
      - Lane: {title: easeInOut, color: "#ff7eb0", animation: {easeInOut: 0.8}}

timeline:
  - {at: 0.2, toggle: away}
  - {at: 0.45, toggle: away}
  - {at: 1.1, toggle: away}
  - {at: 1.9, toggle: away}
