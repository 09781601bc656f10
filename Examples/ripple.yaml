# Each tap sends out rings that grow and fade. They reset with no animation, so they never play backwards.
size: [320, 200]
fps: 30
duration: 2.4
background: "#14142b"

state:
  spreading: false

view:
  Button:
    label:
      Label: {title: Send, systemImage: paperplane.fill}
      modifiers:
        - font: {size: 19, weight: semibold}
        - foregroundStyle: white
        - frame: {width: 132, height: 52}
        - background: {Capsule: {fill: {LinearGradient: ["#8e7bff", "#5e5ce6"]}}}
    action:
      set: {spreading: true}
  modifiers:
    - background:
        ForEach:
          data: 3
          as: ring
          content:
            Capsule: {fill: "#8e7bff"}
            modifiers:
              - padding: {if: $spreading, then: -64, else: 1}
              - opacity: {if: $spreading, then: 0, else: 0.5}
              - animation:
                  animation:
                    if: $spreading
                    then: [easeOut: 0.7, delay: {multiply: [$ring, 0.14]}]
                    else: null
                  value: $spreading

timeline:
  - {at: 0.15, tap: Send}
  - {at: 1.2, set: {spreading: false}}
  - {at: 1.35, tap: Send}
