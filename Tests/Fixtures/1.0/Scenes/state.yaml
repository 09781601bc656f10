size: [100, 100]
fps: 4
duration: 2
state:
  lit: false
  count: 2
  rows: [{id: a}, {id: b}]
  twice: {multiply: [$count, 2]}
view:
  ZStack:
    - ForEach:
        data:
          - not: {value: $lit}
          - and: {values: [$lit, true]}
          - or: {values: [$lit, false]}
          - equals: {values: [$count, 2]}
          - less: {values: [$count, 3]}
          - greater: {values: [$count, 3]}
          - contains: {list: [1, 2], value: $count}
          - add: {values: [$count, 1]}
          - subtract: {values: [$count, 1]}
          - multiply: {values: [$count, $twice]}
          - divide: {values: [$count, 4]}
          - remainder: {values: [$count, 2]}
          - min: {values: [$count, 1]}
          - max: {values: [$count, 1]}
          - abs: {value: $count}
          - round: {value: 1.5}
          - sin: {angle: 30}
          - cos: {angle: 60}
          - count: {list: $rows}
          - join: {values: [$count, "%"]}
          - item: {list: [a, b], index: 1}
        as: result
        content: {Text: $result}
    - Color: {color: blue, opacity: 0.2}
      modifiers:
        - contentShape: {shape: Rectangle}
        - onTapGesture: {count: 1, perform: {toggle: lit}}
        - onLongPressGesture: {minimumDuration: 0.1, perform: [toggle: lit, set: {count: 3}]}
        - gesture:
            gesture:
              DragGesture:
                as: drag
                minimumDistance: 4
                onChanged: {set: {count: {add: [$drag.translation.width, $drag.location.x, $drag.startLocation.y]}}}
                onEnded: {set: {count: {add: [$drag.velocity.height, $drag.predictedEndTranslation.height]}}}
        - accessibilityLabel: {label: Pad}
        - allowsHitTesting: {enabled: true}
        - onAppear: {perform: {set: {count: 1}}}
        - onDisappear: {if: $lit, then: {toggle: lit}}
        - onChange: {of: $lit, initial: true, perform: {set: {twice: 0}}}
timeline:
  - {at: 0.1, tap: Pad}
  - {at: 0.2, tap: {label: Pad}}
  - {at: 0.3, tap: {index: 0}}
  - {at: 0.4, tap: {x: 5, y: 5}}
  - {at: 0.5, tap: {}}
  - {at: 0.6, drag: {from: [5, 5], to: [40, 5], duration: 0.1}}
  - {at: 0.8, longPress: {point: [5, 5], duration: 0.2}}
  - {at: 1.1, append: {list: rows, value: {id: c}}}
  - {at: 1.2, insert: {list: rows, index: 0, value: {id: d}}}
  - {at: 1.3, move: {list: rows, from: 0, to: 2}}
  - {at: 1.4, remove: {list: rows, id: a}, animation: linear, completion: {toggle: lit}, completionCriteria: removed}
  - {at: 1.5, remove: {list: rows, index: 0}, completion: [], completionCriteria: logicallyComplete}
