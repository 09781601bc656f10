$schema: scene.schema.json
version: 1
size: [160, 320]
scale: 0.5
fps: 4
duration: 1
background: "#f2f2f7"
appearance: light
state: {lit: true, level: 0.25}
view:
  ZStack:
    alignment: {horizontal: leading, vertical: top}
    children:
      - VStack:
          alignment: leading
          spacing: 2
          children:
            - HStack: {alignment: top, spacing: 4, children: [Text: {text: Hi}, Spacer: {minLength: 4}, Divider, EmptyView]}
            - Group: {children: [Color: {color: red}, Label: {title: Star, systemImage: star.fill}]}
      - Grid:
          alignment: center
          horizontalSpacing: 2
          verticalSpacing: 2
          children:
            - GridRow: {alignment: bottom, children: [Circle, Ellipse]}
            - {Rectangle: {}, modifiers: [gridCellColumns: {count: 2}, gridCellUnsizedAxes: {axes: [horizontal, vertical]}]}
            - GridRow:
                - {Text: a, modifiers: [gridCellAnchor: {anchor: top}]}
                - {Text: b, id: b, if: $lit, modifiers: [gridColumnAlignment: {guide: trailing}]}
      - GeometryReader: {as: proxy, content: {Text: {join: [$proxy.size.width, x, $proxy.size.height]}}}
      - TimelineView: {as: now, minimumInterval: 0.5, paused: false, content: {Text: $now.time}}
      - ForEach: {data: [a, b], as: word, index: place, id: $place, content: {Text: $word}}
      - HStack:
          - RoundedRectangle: {cornerRadius: 4, style: circular, fill: {name: Brand}, eoFill: true}
          - UnevenRoundedRectangle:
              {topLeadingRadius: 1, bottomLeadingRadius: 2, bottomTrailingRadius: 3, topTrailingRadius: 4, style: continuous}
          - Capsule: {strokeBorder: {white: 0.5, opacity: 0.5}, lineWidth: 2, lineCap: square, lineJoin: bevel}
          - Circle: {stroke: {red: 1, green: 0.5, blue: 0}, lineCap: round, lineJoin: round, trim: {from: 0.1, to: 0.9}}
          - Path:
              data: M0 0 L8 0 Q8 8 0 8 Z
              viewBox: {width: 8, height: 8}
              stroke: {hue: 0.5, saturation: 1, brightness: 1}
              lineCap: butt
              lineJoin: miter
              miterLimit: 4
              dash: [2, 1]
              dashPhase: 1
      - HStack:
          - LinearGradient: {colors: [red, {color: blue, opacity: 0.5}], startPoint: [0, 0], endPoint: {x: 1, y: 1}}
          - RadialGradient: {center: top, startRadius: 1, endRadius: 20, stops: [{color: red, location: 0}, {color: blue, location: 1}]}
          - AngularGradient: {colors: [red, blue], startAngle: 10, endAngle: 350}
          - EllipticalGradient: {colors: [red, blue], startRadiusFraction: 0.1, endRadiusFraction: 0.6}
          - Rectangle: {fill: {gradient: teal}}
          - Rectangle: {fill: {style: tint, opacity: 0.5}}
        modifiers: [frame: {height: 20}]
      - VStack:
          - Image: {file: dot.png, resizable: true, renderingMode: original, interpolation: none}
          - Image: {name: Dot, renderingMode: template}
          - Image: {systemName: heart}
          - Button: {title: Go, action: {toggle: lit}}
          - Button: {label: {Text: Stop}}
          - Toggle: {title: Lit, isOn: $lit, animation: smooth}
          - Slider: {value: $level, in: [0, 2], step: 0.25}
          - TextField: {title: Name, text: Ada}
          - ProgressView: {value: $level, total: 2, title: Loading}
      - {Text: Brand, if: false, modifiers: [font: {file: Brand.ttf, size: 20}, font: {name: Inter}]}
