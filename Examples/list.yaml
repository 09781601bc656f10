# Rows follow their ids: one is inserted, moves down and is removed, while the others make way.
size: [260, 272]
fps: 30
duration: 3
background: "#f2f2f7"

state:
  tasks:
    - {id: Water the ferns, symbol: drop.fill, color: cyan}
    - {id: Call the studio, symbol: phone.fill, color: green}
    - {id: Post the prints, symbol: envelope.fill, color: orange}

components:
  Row:
    parameters: [task]
    view:
      HStack:
        spacing: 12
        children:
          - Image: {systemName: $task.symbol}
            modifiers:
              - font: {size: 15}
              - foregroundStyle: white
              - frame: {width: 32, height: 32}
              - background: {Circle: $task.color}
          - Text: $task.id
            modifiers: [font: {size: 16, weight: medium}]
          - Spacer
      modifiers:
        - padding: 10
        - background: {RoundedRectangle: {cornerRadius: 16, fill: white}}
        - overlay: {RoundedRectangle: {cornerRadius: 16, strokeBorder: "#e2e2ea"}}

view:
  VStack:
    spacing: 8
    children:
      ForEach:
        data: $tasks
        as: task
        content:
          Row: $task
          modifiers:
            - transition:
                asymmetric:
                  insertion: [scale: 0.7, opacity]
                  removal: [move: trailing, opacity]
  modifiers:
    - padding: 20
    - frame: {maxHeight: infinity, alignment: top}

timeline:
  - at: 0.3
    insert: {list: tasks, index: 1, value: {id: Book the train, symbol: calendar, color: indigo}}
    animation: {snappy: 0.4}
  - {at: 1.2, move: {list: tasks, from: 1, to: 2}, animation: {snappy: 0.4}}
  - {at: 2.1, remove: {list: tasks, id: Book the train}, animation: {snappy: 0.4}}
