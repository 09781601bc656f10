# A banner of frosted glass drops over a wallpaper, and is flicked away.
size: [320, 220]
fps: 30
duration: 2.6

state:
  shown: false
  pull: 0

components:
  Wallpaper:
    view:
      ZStack:
        - LinearGradient: ["#4b3fb5", "#e0669b", "#ffb86b"]
        - Circle: "#ffe9a8"
          modifiers: [frame: {width: 76, height: 76}, position: {x: 244, y: 74}]
        - Path: {data: M0 132 L52 58 L104 124 L150 92 L214 150 L268 104 L320 140 V220 H0 Z, fill: "#5b3a94"}
        - Path: {data: M0 176 L70 132 L150 178 L236 140 L320 182 V220 H0 Z, fill: "#2b2160"}
        - Text: "9:41"
          modifiers: [font: {size: 44, weight: semibold}, foregroundStyle: white, position: {x: 160, y: 182}]

view:
  ZStack:
    alignment: top
    children:
      - Wallpaper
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
