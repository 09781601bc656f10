# A tap fills the heart. Keyframes squash it and throw sparks, while the count rolls.
size: [260, 160]
fps: 30
duration: 2.4
background: white

state:
  liked: false
  bursts: 0

components:
  Sparks:
    view:
      ForEach:
        data: [pink, orange, purple, teal, pink, orange, purple, teal]
        as: color
        index: i
        content:
          Circle: $color
          modifiers:
            - frame: {width: 9, height: 9}
            - keyframeAnimator:
                initialValue: {y: 0, scale: 0}
                trigger: $bursts
                as: spark
                content: [scaleEffect: $spark.scale, offset: {y: $spark.y}]
                keyframes:
                  y: [MoveKeyframe: -16, LinearKeyframe: {to: -54, duration: 0.6, timingCurve: circularEaseOut}]
                  scale:
                    - LinearKeyframe: {to: 1.2, duration: 0.2}
                    - LinearKeyframe: {to: 0, duration: 0.4, timingCurve: easeIn}
            - rotationEffect: {add: [22.5, {multiply: [$i, 45]}]}

view:
  Button:
    action:
      - {toggle: liked, animation: {snappy: 0.35}}
      - {if: $liked, then: {set: {bursts: {add: [$bursts, 1]}}}}
    label:
      HStack:
        spacing: 32
        children:
          - Image: {systemName: {if: $liked, then: heart.fill, else: heart}}
            modifiers:
              - font: {size: 48}
              - keyframeAnimator:
                  initialValue: {scale: 1}
                  trigger: $bursts
                  as: heart
                  content: [scaleEffect: $heart.scale]
                  keyframes:
                    scale:
                      - CubicKeyframe: {to: 0.7, duration: 0.08}
                      - SpringKeyframe: {to: 1, duration: 0.8, startVelocity: 9, spring: {duration: 0.4, bounce: 0.5}}
              - background: Sparks
          - Text: {if: $liked, then: 128, else: 127}
            modifiers:
              - font: {size: 34, weight: semibold}
              - monospacedDigit
              - contentTransition: {numericText: {countsDown: {not: $liked}}}
      modifiers:
        - foregroundStyle: {if: $liked, then: pink, else: gray}

timeline:
  - {at: 0.3, tap: {}}
  - {at: 1.7, tap: {}}
