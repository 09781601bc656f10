size: [120, 40]
fps: 10
duration: 1
state: {moved: false}
view:
  Circle: {fill: blue}
  modifiers:
    - frame: {width: 30, height: 30}
    - offset: {x: {if: $moved, then: 40, else: -40}}
timeline:
  - {at: 0.2, toggle: moved, animation: {linear: {duration: 0.5}}}
