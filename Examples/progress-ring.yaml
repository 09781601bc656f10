# A trimmed circle fills in steps while its number rolls, and gives way to a check mark.
size: [220, 220]
fps: 30
duration: 3.5
appearance: dark
background: "#14142b"

state:
  percent: 0

view:
  ZStack:
    - Circle: {stroke: "#26264a", lineWidth: 16}
    - Circle:
        trim: {to: {divide: [$percent, 100]}}
        stroke:
          LinearGradient: {colors: ["#38a3ff", "#5ee6c0"], startPoint: leading, endPoint: trailing}
        lineWidth: 16
        lineCap: round
      modifiers: [rotationEffect: -90]
    - if: {less: [$percent, 100]}
      then:
        Text: {join: [$percent, "%"]}
        modifiers:
          - font: {size: 38, weight: bold}
          - monospacedDigit
          - contentTransition: numericText
          - transition: [scale: 0.6, opacity]
      else:
        Path: {data: M4 22 L19 37 L52 4, stroke: "#5ee6c0", lineWidth: 9, lineCap: round, lineJoin: round}
        modifiers:
          - frame: {width: 56, height: 41}
          - transition:
              asymmetric:
                insertion: [scale: 0.2, opacity, animation: [bouncy: {extraBounce: 0.15}, delay: 0.2]]
                removal: [scale: 0.2, opacity, animation: {easeIn: 0.15}]
  modifiers:
    - frame: {width: 150, height: 150}

timeline:
  - {at: 0.2, set: {percent: 28}, animation: smooth}
  - {at: 0.9, set: {percent: 64}, animation: smooth}
  - {at: 1.6, set: {percent: 100}, animation: smooth}
  - {at: 3, set: {percent: 0}, animation: {easeInOut: 0.4}}
