# The motion never ends and there is no duration, so the movie is one period of it and loops without a seam.
size: [160, 160]
fps: 30
background: "#14142b"

state:
  running: false

view:
  ZStack:
    ForEach:
      data: 10
      as: dot
      content:
        Circle:
          fill: {hue: {add: [0.5, {multiply: [$dot, 0.04]}]}, saturation: 0.62, brightness: 1}
        modifiers:
          - frame: {width: 18, height: 18}
          - scaleEffect: {if: $running, then: 0.3, else: 1}
          - opacity: {if: $running, then: 0.3, else: 1}
          - animation:
              # The delay comes after the repeat, so each dot waits only once.
              animation: [easeInOut: 0.5, repeatForever, delay: {multiply: [$dot, 0.1]}]
              value: $running
          - offset: {y: -42}
          - rotationEffect: {multiply: [$dot, 36]}

timeline:
  - {at: 0, set: {running: true}}
