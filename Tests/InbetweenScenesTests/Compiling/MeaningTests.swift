import Inbetween
import Testing

@testable import InbetweenScenes

/// What scenes draw. The expected places are worked out by hand, on a canvas of 100 × 100.
@MainActor @Suite struct MeaningTests {
  private let block = "Rectangle: {}, modifiers: [frame: {width: 10, height: 10}"

  @Test(arguments: [
    "{Rectangle: {fill: '#FF0000'}}", "{.rectangle: {FILL: '#f00'}}", "{Rectangle: '#ff0000ff'}",
    "{Color: {red: 1, green: 0, blue: 0}}",
    "'#f00'", "{color: '#f00', opacity: 1}", "{Color: {color: '#f00', opacity: '1'}}",
    "{Color: {hue: 0, saturation: 1, brightness: 1}}",
    "{Rectangle: null, modifiers: [foregroundColor: '#f00']}", "{LinearGradient: ['#f00', '#f00']}",
    "{Color: clear, modifiers: [background: '#f00']}", "{Color: {item: {list: [blue, '#f00'], index: 1}}}",
  ])
  func spellingsOfRed(view: String) async throws {
    #expect(try await frame(of: "view: " + view).color(50, 50) == 0xFF0000)
  }

  @Test(arguments: [
    ("{add: [$n, 1, 2]}", 7), ("{subtract: [$n, 10]}", -6), ("{multiply: [$n, -2]}", -8), ("{divide: [$n, 2]}", 2),
    ("{remainder: [11, $n]}", 3), ("{min: [$n, 9]}", 4), ("{max: [$n, 9]}", 9), ("{round: {divide: [$n, 1.5]}}", 3),
    ("{abs: -5}", 5),
    ("{multiply: [{sin: 30}, {cos: 60}, $n]}", 1), ("{count: $list}", 2), ("{item: {list: $list, index: 1}}", 20),
    ("$pair.b", 6),
    ("{if: {equals: [{join: [a, $n]}, a4]}, then: 1, else: 2}", 1), ("{if: {equals: [$n, 4.0]}, then: 1, else: 2}", 1),
    ("{if: {equals: [{add: [0.1, 0.2]}, 0.3]}, then: 1, else: 2}", 1),
    ("{if: {and: [{less: [$n, 5]}, {not: {greater: [$n, 4]}}]}, then: 1, else: 2}", 1),
    ("{if: {or: [false, {contains: {list: $list, value: 30}}]}, then: 1, else: 2}", 2),
  ])
  func operators(expression: String, expected: Int) async throws {
    let scene = "state: {n: 4, list: [10, 20], pair: {a: 5, b: 6}}\nview: {\(block), offset: {x: \(expression)}]}"
    #expect(try await frame(of: scene).inked?.x == 45 + expected...54 + expected)
  }

  @Test func anOverrideReplacesTheInitialStateAndWhatFollowsFromIt() async throws {
    let scene =
      "state: {c: blue, x: 0, y: {multiply: [$x, 2]}}\nview: {\(block), foregroundColor: $c, offset: {x: $x, y: $y}]}"
    #expect(try await frame(of: scene, overrides: ["c=#00ff00", "x=10"]).color(60, 70) == 0x00FF00)
  }

  @Test func aCalculatedNumberIsBroughtIntoRange() async throws {
    let scene = "state: {n: 3}\nview: {Rectangle: {}, modifiers: [opacity: {multiply: [$n, 2]}]}"
    #expect(try await frame(of: scene).color(50, 50) == 0)
  }

  @Test func aConditionalArgumentAnimatesRatherThanReplacingTheView() async throws {
    let scene = """
      state: {on: false}
      view: {Rectangle: {}, modifiers: [frame: {width: {if: $on, then: 60, else: 20}, height: 10}]}
      timeline: [{at: 0, toggle: on, animation: {linear: 1s}}]
      """
    let half = try await frame(of: scene, at: 0.5)
    #expect(half.inked?.x == 30...69 && half.color(31, 50) == 0)
  }

  @Test func twoStylesInAViewsPlaceBlendInOklab() async throws {
    let scene = """
      state: {on: false}
      view: {Color: clear, modifiers: [background: {if: $on, then: "#00f", else: "#f00"}]}
      timeline: [{at: 0, toggle: on, animation: {linear: 1}}]
      """
    let pixel = try await frame(of: scene, at: 0.5)[x: 50, y: 50]
    #expect(zip([pixel.red, pixel.green, pixel.blue], [140, 83, 162]).allSatisfy { abs(Int($0) - $1) <= 1 })
  }

  @Test func aStepsAnimationSeesTheStateOfItsMoment() async throws {
    let scene = """
      state: {x: 0, slow: false}
      view: {\(block), offset: {x: $x}]}
      timeline:
        - {at: 0, set: {slow: true}}
        - {at: 1, set: {x: 40}, animation: {linear: {if: $slow, then: 2, else: 1}}}
      """
    #expect(try await frame(of: scene, at: 1.5).inked?.x == 55...64)
  }

  @Test func componentsTakeValuesViewsAndDefaultsAndShadowBuiltIns() async throws {
    let scene = """
      components:
        Circle:
          parameters: [content, side: 20]
          view: {ZStack: $content, modifiers: [frame: {width: $side, height: $side}]}
      view: {Circle: {content: {Circle: Rectangle}, side: 80}}
      """
    let drawn = try await frame(of: scene)
    #expect(drawn.inked?.x == 40...59 && drawn.color(40, 40) == 0)
  }

  @Test func aParameterCanStandForState() async throws {
    let scene = """
      state: {on: false}
      components: {Switch: {parameters: [flag], view: {Button: {title: Go, action: {toggle: $flag}}}}}
      view: {ZStack: [Switch: $on, {Rectangle: {}, if: $on}]}
      timeline: [{at: 1, tap: Go}]
      """
    #expect(try await frame(of: scene, at: 0.9).color(1, 1) == 0xFFFFFF)
    #expect(try await frame(of: scene, at: 1).color(1, 1) == 0)
  }

  @Test func forEachStaggersByIndex() async throws {
    let scene = """
      state: {on: false}
      view:
        VStack:
          spacing: 0
          children:
            ForEach:
              data: 1...2
              index: i
              content: {\(block), offset: {x: {if: $on, then: 40, else: 0}}, animation: {animation: [linear: 1, delay: {multiply: [$i, 0.25]}], value: $on}]}
      timeline: [{at: 0, toggle: on}]
      """
    let drawn = try await frame(of: scene, at: 0.5)
    let corners = [drawn.color(70, 45), drawn.color(60, 45), drawn.color(60, 55), drawn.color(70, 55)]
    #expect(corners == [0, 0xFFFFFF, 0, 0xFFFFFF])
  }

  @Test(arguments: [
    ("append: {list: l, value: '#000'}", [0xFF0000, 0x00FF00, 0x0000FF, 0]),
    ("insert: {list: l, value: '#000', index: 1}", [0xFF0000, 0, 0x00FF00, 0x0000FF]),
    ("remove: {list: l, index: 0}", [0x00FF00, 0x0000FF]), ("remove: {list: l, id: '#0f0'}", [0xFF0000, 0x0000FF]),
    ("move: {list: l, from: 0, to: 2}", [0x00FF00, 0x0000FF, 0xFF0000]), ("set: {l: ['#000']}", [0]),
  ])
  func listEdits(edit: String, expected: [Int]) async throws {
    let scene = """
      state: {l: ["#f00", "#0f0", "#00f"]}
      view: {HStack: {spacing: 0, children: {ForEach: {data: $l, as: c, content: {Color: $c}}}}}
      timeline: [{at: 0, \(edit)}]
      """
    let drawn = try await frame(of: scene)
    #expect(expected.indices.map { drawn.color((100 * $0 + 50) / expected.count, 50) } == expected)
  }

  @Test func aDragHandsItsTranslationToItsActions() async throws {
    let scene = """
      state: {x: 0}
      view: {\(block), offset: {x: $x}, gesture: {DragGesture: {as: d, onChanged: {set: {x: $d.translation.width}}}}]}
      timeline: [{at: 0, drag: {from: [50, 50], to: [80, 50]}}]
      """
    #expect(try await frame(of: scene, at: 1).inked?.x == 75...84)
  }

  @Test func actionsRunInOrderAndACompletionFollows() async throws {
    let scene = """
      state: {x: 0, y: 0}
      view:
        {\(block), offset: {x: $x, y: $y},
        onAppear: [set: {x: 5}, {set: {x: {multiply: [$x, 4]}}, animation: {linear: 1}, completion: {set: {y: $x}}}]]}
      """
    #expect(try await frame(of: scene, at: 0.9).inked?.y == 45...54)
    #expect(try await frame(of: scene, at: 1.1).inked?.y == 65...74)
  }

  @Test func aCustomTransitionInterpolatesItsModifiers() async throws {
    let scene = """
      state: {on: false}
      transitions: {opacity: {modifier: {active: [offset: {x: 40}], identity: [offset: {x: 0}]}}}
      view: {ZStack: {if: $on, \(block), transition: opacity]}}
      timeline: [{at: 0, toggle: on, animation: {linear: 1}}]
      """
    let drawn = try await frame(of: scene, at: 0.25)
    #expect(drawn.inked?.x == 75...84 && drawn.color(80, 50) == 0)
  }

  @Test func phasesFollowOneAnother() async throws {
    let scene =
      "view: {\(block), phaseAnimator: {phases: [0, 40], as: x, content: [offset: {x: $x}], animation: {linear: 1}}]}"
    #expect(try await frame(of: scene, at: 0.25).inked?.x == 55...64)
    #expect(try await frame(of: scene, at: 1.25).inked?.x == 75...84)
  }

  @Test func tracksOfUnequalLengthRepeatTogether() async throws {
    let scene = """
      view:
        {\(block), keyframeAnimator: {initialValue: {x: 0, y: 0}, as: v, content: [offset: {x: $v.x, y: $v.y}],
        keyframes: {x: [LinearKeyframe: {to: 20, duration: 1}], y: [LinearKeyframe: {to: 40, duration: 2}]}}]}
      """
    let (waiting, again) = (try await frame(of: scene, at: 1.5).inked, try await frame(of: scene, at: 2.5).inked)
    #expect(waiting?.x == 65...74 && waiting?.y == 75...84)
    #expect(again?.x == 55...64 && again?.y == 55...64)
  }

  @Test func aPathStretchesItsViewBox() async throws {
    let drawn = try await frame(of: "view: {Path: {data: M1 2 H5 V4 H1 Z, viewBox: [10, 10]}}").inked
    #expect(drawn?.x == 10...49 && drawn?.y == 20...39)
  }

  @Test func aGeometryReaderTellsItsSize() async throws {
    let scene =
      "view: {GeometryReader: {as: g, content: {Rectangle: {}, modifiers: [frame: {width: {divide: [$g.size.width, 4]}}]}}}"
    #expect(try await frame(of: scene).inked?.x == 0...24)
  }

  @Test func aTimelineViewTellsTheTime() async throws {
    let scene = "view: {TimelineView: {as: now, content: {\(block), offset: {x: {multiply: [$now.time, 40]}}]}}}"
    #expect(try await frame(of: scene, at: 0.5).inked?.x == 65...74)
  }

  @Test func anAnimationWithABodyMovesOnlyThat() async throws {
    let scene = """
      state: {n: 0}
      view: {\(block), offset: {y: $n}, animation: {animation: {linear: 1}, body: [offset: {x: $n}]}]}
      timeline: [{at: 0, set: {n: 40}}]
      """
    let half = try await frame(of: scene, at: 0.5).inked
    #expect(half?.x == 65...74 && half?.y == 85...94)
  }

  @Test func aButtonStyleSeesThePress() async throws {
    let scene = """
      view:
        Button: {label: {\(block)]}}
        modifiers: [buttonStyle: {as: b, content: [scaleEffect: {if: $b.isPressed, then: 2, else: 1}]}]
      timeline: [{at: 0.5, longPress: {point: [50, 50], duration: 1}}]
      """
    #expect(try await frame(of: scene, at: 0.4).inked?.x == 45...54)
    #expect(try await frame(of: scene, at: 1.4).inked?.x == 40...59)
  }

  /// A response of 2π / 10 is a stiffness of 100 for each unit of mass, and a damping of 10 is half the critical one.
  @Test(arguments: ["mass: 2, stiffness: 200, damping: 20", "response: 0.6283185, dampingRatio: 0.5"])
  func aSpringHasSeveralDescriptions(arguments: String) throws {
    let context = Context(Compiler(file: SourceFile(name: "s", bytes: []), folder: "."))
    let spring = try context.value(Node(reading: "{\(arguments)}", as: .yaml), as: .spring)(.empty)
    #expect(abs(spring.response - 0.6283185) < 1e-6 && abs(spring.dampingRatio - 0.5) < 1e-6)
  }

  @Test func secondaryIsALevelOfTheForeground() async throws {
    let drawn = try await frame(of: "view: {Rectangle: secondary, modifiers: [foregroundStyle: '#f00']}")[x: 50, y: 50]
    #expect(drawn.red == 255 && (1...254).contains(drawn.green))
  }

  @Test func longSerialNumbersAreDifferentIDs() {
    let ids = ["12345678901234567890", "12345678901234567891"].map { Identity(Node($0, at: .start)) }
    #expect(ids[0] != ids[1])
  }

  @Test func aChangeOfStateRebuildsOnlyTheListsThatReadIt() async throws {
    func bodies(rows: Int) async throws -> Int {
      let scene = """
        size: [50, 50]
        duration: 1
        state: {x: 0}
        view: {ZStack: [ForEach: {data: \(rows), content: {Button: Row}}, {\(block), offset: {x: $x}]}]}
        timeline: [{at: 0.5, set: {x: 10}}]
        """
      var movie = try Scene(scene).movie
      movie.text = .placeholder
      let playback = try await movie.play()
      let before = playback.counts.bodies
      _ = try await playback.displayList(at: 0.6)
      return playback.counts.bodies - before
    }
    let (few, many) = (try await bodies(rows: 1), try await bodies(rows: 100))
    #expect(few == many)
  }

  @Test func aListFollowsStateThatOnlyAListInsideItReads() async throws {
    let scene = """
      state: {x: 0, rows: [0]}
      components: {Row: {parameters: [y], view: {ForEach: {data: 1, content: {\(block), offset: {x: $x, y: $y}]}}}}}
      view: {ForEach: {data: $rows, as: row, index: i, id: $i, content: {Row: $row}}}
      timeline: [{at: 0.5, set: {x: 10}}, {at: 1, set: {rows: [20]}}]
      """
    #expect(try await frame(of: scene, at: 0.5).inked?.x == 55...64)
    #expect(try await frame(of: scene, at: 1).inked?.y == 65...74)
  }

  @Test func aDollarIsTextUnlessItNamesState() throws {
    let context = Context(Compiler(file: SourceFile(name: "s", bytes: []), folder: "."))
    let texts = try ["$5", "$$on", "a $$ b", "$"].map { try context.value(Node($0, at: .start), as: .text)(.empty) }
    #expect(texts == ["$5", "$on", "a $ b", "$"])
  }
}
