# A banner of frosted glass drops over a wallpaper, and is flicked away.
size: [320, 220]
fps: 30
duration: 2.6
background: "#3634a3"

state:
  shown: false
  pull: 0

view:
  ZStack:
    alignment: top
    children:
      - ZStack:
          ForEach:
            data:
              - {color: "#ff6482", size: 190, x: -100, y: -60}
              - {color: "#ffb340", size: 110, x: 60, y: -70}
              - {color: "#40c8e0", size: 170, x: 130, y: 70}
            as: disc
            content:
              Circle: $disc.color
              modifiers:
                - frame: {width: $disc.size, height: $disc.size}
                - offset: {x: $disc.x, y: $disc.y}
        modifiers: [frame: {width: 320, height: 220}]
      - Text: "9:41"
        modifiers:
          - font: {size: 60, weight: semibold}
          - foregroundStyle: white
          - padding: {edges: top, length: 112}
      - HStack:
          spacing: 12
          children:
            - Image: {systemName: bell.fill}
              modifiers:
                - foregroundStyle: white
                - frame: {width: 40, height: 40}
                - background: {RoundedRectangle: {cornerRadius: 10, fill: indigo}}
            - VStack:
                alignment: leading
                spacing: 2
                children:
                  - {Text: Render finished, modifiers: [font: {size: 15, weight: semibold}]}
                  - {Text: 78 frames are ready, modifiers: [font: {size: 14}]}
            - Spacer
        if: $shown
        modifiers:
          - padding: 13
          - background: {RoundedRectangle: {cornerRadius: 22, fill: thinMaterial}}
          - padding: 14
          - offset: {y: $pull}
          - gesture:
              DragGesture:
                as: drag
                onChanged: {set: {pull: $drag.translation.height}}
                onEnded: {set: {shown: false}, animation: {smooth: 0.35}}
          - zIndex: 1
          - transition: {move: top}

timeline:
  - {at: 0.2, set: {shown: true}, animation: bouncy}
  - {at: 1.8, drag: {from: [160, 60], to: [160, 36], duration: 0.15}}
