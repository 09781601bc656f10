size: {width: 120, height: 60}
fps: 4
duration: 1
state: {lit: false}
transitions:
  spin: {modifier: {active: [rotationEffect: -90], identity: [rotationEffect: 0]}}
components:
  Moved:
    parameters: [by, side: 10]
    view:
      Rectangle: {}
      modifiers:
        - frame: {width: $side, height: $side}
        - offset: {x: {if: $lit, then: 20, else: 0}}
        - animation: {animation: $by, value: $lit}
  Shown:
    parameters: [by]
    view: {Circle: teal, if: $lit, modifiers: [frame: {width: 10, height: 10}, transition: {transition: $by}]}
view:
  ZStack:
    - Moved: {by: default, side: 12}
    - Moved: {linear: {duration: 0.5}}
    - Moved: easeIn
    - Moved: {easeOut: 0.5}
    - Moved: [easeInOut, delay: {delay: 0.1}, speed: {speed: 2}, repeatCount: {count: 2, autoreverses: false}]
    - Moved: [linear, repeatForever]
    - Moved: [linear, logicallyComplete: {after: 0.1}]
    - Moved: {timingCurve: {points: [0.2, 0, 0.3, 1], duration: 0.5}}
    - Moved: {spring: {duration: 0.4, bounce: 0.2, blendDuration: 0.1}}
    - Moved: {spring: {response: 0.4, dampingFraction: 0.7}}
    - Moved: {spring: {settlingDuration: 0.6, dampingRatio: 0.7}}
    - Moved: {spring: {mass: 1, stiffness: 100, damping: 10}}
    - Moved: {smooth: {extraBounce: 0.1}}
    - Moved: snappy
    - Moved: bouncy
    - Moved: {interactiveSpring: {duration: 0.2, extraBounce: 0.1, blendDuration: 0.1}}
    - Moved: {interpolatingSpring: {stiffness: 100, damping: 10, initialVelocity: 1}}
    - Moved: {by: null}
    - Shown: [opacity, spin, animation: snappy]
    - Shown: {scale: {scale: 0.5, anchor: top}}
    - Shown: {move: {edge: top}}
    - Shown: {asymmetric: {insertion: slide, removal: identity}}
    - Shown: {offset: {x: 4, y: 4}}
    - Shown: {push: {from: leading}}
    - Shown: {blurReplace: {configuration: downUp}}
    - Shown: {blurReplace: upUp}
    - Shown: {revealFrom: bottom}
    - Shown: growFromTop
    - Shown: pivot
    - Text: {if: $lit, then: 2, else: 1}
      modifiers:
        - contentTransition: {transition: {numericText: {countsDown: true}}}
        - contentTransition: {numericText: {value: {if: $lit, then: 2, else: 1}}}
        - contentTransition: opacity
        - contentTransition: identity
        - contentTransition: interpolate
        - animation: {animation: linear, body: [opacity: {if: $lit, then: 0.5, else: 1}]}
        - transaction: {animation: null, disablesAnimations: true}
        - matchedGeometryEffect: {id: a, properties: frame, anchor: center, isSource: true}
        - matchedGeometryEffect: {id: b, properties: position}
        - matchedGeometryEffect: {id: c, properties: size}
    - Circle: red
      modifiers:
        - frame: {width: 10, height: 10}
        - phaseAnimator: {phases: [1, 0.5], as: fade, trigger: $lit, content: [opacity: $fade], animation: linear}
        - keyframeAnimator:
            initialValue: {y: 0}
            as: hop
            repeating: true
            content: [offset: {y: $hop.y}]
            keyframes:
              y:
                - MoveKeyframe: {to: 2}
                - LinearKeyframe: {to: 4, duration: 0.1, timingCurve: circularEaseIn}
                - LinearKeyframe: {to: 6, duration: 0.1, timingCurve: circularEaseOut}
                - LinearKeyframe: {to: 8, duration: 0.1, timingCurve: circularEaseInOut}
                - CubicKeyframe: {to: 10, duration: 0.2, startVelocity: 0, endVelocity: 1}
                - SpringKeyframe: {to: 0, duration: 0.3, spring: {response: 0.2}}
timeline:
  - {at: 0.1, toggle: lit, animation: default}
