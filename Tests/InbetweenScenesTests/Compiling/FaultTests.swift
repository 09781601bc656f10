import Testing

@testable import InbetweenScenes

@MainActor @Suite struct FaultTests {
  @Test func aFaultShowsItsPlaceItsLineACaretAndTheFix() throws {
    let expected = """
      s:4:7: error: unknown modifier 'opactiy'
            - opactiy: 0.5
              ^
        Did you mean 'opacity'?
      """
    #expect(
      try faults("view:\n  Rectangle: {fill: red}\n  modifiers:\n    - opactiy: 0.5\n").map(\.description) == [expected]
    )
  }

  /// Each scene has one fault, at the `▸`.
  @Test(arguments: [
    ("▸[1]", "a mapping"), ("▸fps: 10", "needs 'view'"), ("▸veiw: Circle", "'view'"),
    ("view: Circle\n▸modifiers: []", "Indent"),
    ("version: ▸2\nfuture: 1", "version 2"), ("view: Circle\nfps: 10\n▸FPS: 20", "twice"),
    ("view: Circle\nfps: ▸241", "240"),
    ("view: Circle\nduration: ▸0,5", "0.5"), ("view: Circle\nduration: ▸1e12", "100,000 frames"),
    ("view: Circle\nsize: ▸[20000, 10]", "16,384"), ("view: Circle\nsize: ▸[16000, 16000]", "64 megapixels"),
    ("view:\n  Circle:\n    fill:▸ #ff0000", "quotes"), ("view: {Circle: {fill: ▸ff0000}}", "\"#ff0000\""),
    ("view: {Circle: {fill: ▸'#ff000'}}", "#rrggbb"), ("view: {Circle: {▸fil: red}}", "'fill'"),
    ("view: {Circle: {▸fill:red}}", "space after the colon"), ("view: {Text: {text: Hello, ▸world}}", "quotes"),
    ("view: ▸Circel", "'Circle'"), ("view: {Circle: red, ▸opacity: 1, modifiers: []}", "under 'modifiers:'"),
    ("view: {Circle: red, ▸Text: a}", "make a list"), ("view:\n  Circle:\n  ▸fill: red", "indent it"),
    ("view: {▸Circle: {lineWidth: 2}}", "without a stroke"), ("view: ▸RoundedRectangle", "'cornerRadius'"),
    ("view: {Image: ▸missing.png}", "no file"), ("view: {Path: ▸M0 0 L}", "path"),
    ("view: {Divider: ▸4}", "no arguments"),
    ("view: {Circle: {}, modifiers: [opacity: ▸50]}", "limit of 1"),
    ("view: {Circle: {}, modifiers: [opacity: ▸50%]}", "0.5"),
    ("view: {Circle: {}, modifiers: [blur: ▸.nan]}", "radius needs a number"),
    ("view: {Circle: {}, modifiers: [blur: ▸4px]}", "unit"),
    ("view: {Circle: {}, modifiers: [frame: ▸20]}", "by label"),
    ("view: {Circle: {}, modifiers: [frame: {width: ▸-1}]}", "below 0"),
    ("view: {Circle: {}, modifiers: [▸{blur: 1, opacity: 1}]}", "Make a list"),
    ("view: {Circle: {}, modifiers: [▸scaleEffect: {scale: 1, x: 2}]}", "both"),
    ("view: {Circle: {}, modifiers: [animation: [▸delay: 1, linear]]}", "starts with an animation"),
    ("view: {Circle: {}, modifiers: [transition: {▸modifier: {active: [blur: 1], identity: []}}]}", "same modifiers"),
    ("view: Circle\ntimeline: [▸{at: 1}]", "needs set"),
    ("view: Circle\ntimeline: [▸{at: 1, tap: a, animation: linear}]", "a tap has no"),
    ("state: {shown: true}\nview: {Circle: {}, if: ▸$shwon}", "'shown'"),
    ("state: {shown: true}\nview: {Circle: {}, if: ▸shown}", "$shown"),
    (
      "state: {on: true}\nview: {Circle: {}, modifiers: [▸{if: $on, then: clipped, else: hidden}]}",
      "argument conditional"
    ),
    ("state: {on: true}\nview: {Circle: ▸{if: $on, then: red}}", "'else'"),
    // Text copied from a page, and habits from Swift.
    ("▸```yaml\nview: Circle\n```", "Markdown"), ("fps:▸\u{A0}10\nview: Circle", "ordinary space"),
    ("view: {Circle: ▸ｒｅｄ}", "full-width"), ("view: {Circle: {}, modifiers: [offset: {x: ▸−5}]}", "hyphen"),
    ("view: {Circle: ▸Color.red}", "just 'red'"), ("view: {Text: {text: a, ▸font: title}}", "is a modifier"),
    ("view: {Circle: {}, modifiers: [rotationEffect: ▸.degrees(45)]}", "just the number"),
    ("view: {Circle: {}, modifiers: [padding: ▸horizontal]}", "{edges: horizontal}"),
    ("view: {Circle: {}, modifiers: ▸{blur: 1}}", "'- '"), ("size: ▸100, 100\nview: Circle", "280x280, or use iphone"),
    ("view:\n  - ▸Spacer\n    - Spacer", "Line up"),
    ("state: {rows: [{▸item: Milk}]}\nview: Circle", "add a second field"),
    // Values that are not in use at first.
    ("state: {d: 1}\nview: {Circle: {}, modifiers: [animation: {▸spring: {damping: $d}}]}", "needs 'stiffness'"),
    ("state: {on: true}\nview: {Circle: {if: $on, then: red, else: ▸rde}}", "'red'"),
    ("state: {c: red}\nview: {Circle: $c}\ntimeline: [{at: 1, set: {c: ▸bleu}}]", "read as $c on line 2"),
    ("state: {a: red, b: ▸7}\nview: {Button: {label: {Color: $a}, action: {set: {a: $b}}}}", "needs a color"),
    ("state: {n: ▸3}\nview: Circle\ntimeline: [{at: 1, toggle: n}]", "true or false"),
    ("state: {n: 3}\nview: {Color: {▸add: [$n, 1]}}", "does not give"), ("view: {Text: {▸divide: [1, 0]}}", "finite"),
    (
      "state: {l: [{c: red}]}\nview: {ForEach: {data: $l, as: r, content: {Color: $r.c}}}\ntimeline: [{at: 1, append: {list: l, value: ▸{k: red}}}]",
      "no field 'c'"
    ),
    ("state: {l: [a, b, ▸a]}\nview: {ForEach: {data: $l, content: Circle}}", "same id"),
    ("state: {v: {▸Text: a}}\nview: $v", "style"),
    ("components: {Unused: {view: ▸Circel}}\nview: Circle", "'Circle'"),
    ("transitions: {unused: ▸sldie}\nview: Circle", "'slide'"),
    ("components: {A: {view: {VStack: [B]}}, B: {view: ▸A}}\nview: A", "contains itself"),
    ("transitions: {t: [opacity, ▸t]}\nview: {Circle: {}, modifiers: [transition: t]}", "contains itself"),
    ("components: {Dot: {parameters: [c], view: {Circle: $c}}}\nview: [Dot: red, Dot: ▸gren]", "'green'"),
    ("components: {Dot: {view: {Text: ▸$i}}}\nview: {ForEach: {data: 2, as: i, content: Dot}}", "no state named 'i'"),
    ("view: {ForEach: {data: 2000, content: {▸ForEach: {data: 2000, content: Circle}}}}", "2,000,000"),
  ])
  func isLocatedAndExplained(marked: String, cause: String) throws {
    let before = marked.prefix { $0 != "▸" }.split(separator: "\n", omittingEmptySubsequences: false)
    let found = try faults(marked.replacing("▸", with: ""))
    #expect(found.map(\.place) == ["s:\(before.count):\(before[before.count - 1].count + 1)"], "\(found)")
    #expect(found.contains { ($0.message + $0.details.dropFirst(2).joined()).contains(cause) }, "\(found)")
  }

  @Test func everyFaultIsReportedInOrder() throws {
    let text = "fps: 0\nview:\n  - {Circle: rde, modifiers: [blru: 1]}\n  - Txet: a\ntimeline: [{at: -1, toggle: on}]"
    #expect(try faults(text).map(\.place) == ["s:1:6", "s:3:14", "s:3:31", "s:4:5", "s:5:17", "s:5:29"])
  }

  @Test func anOverrideIsBlamedForItsOwnValue() throws {
    let scene = "state: {edge: top}\nview: {Circle: {}, modifiers: [transition: {move: $edge}]}"
    #expect(
      try faults(scene, overrides: ["edge=tpo"])[0].description.hasPrefix("s: error: --set 'edge=tpo': unknown edge"))
    #expect(try faults(scene, overrides: ["egde=top"])[0].details == ["  Did you mean 'edge'?"])
  }

  @Test func viewsNestAHundredDeepAndNoFurther() async throws {
    func nested(_ depth: Int) -> String {
      "view: " + String(repeating: "{ZStack: [", count: depth - 1) + "Rectangle"
        + String(repeating: "]}", count: depth - 1)
    }
    #expect(try await frame(of: nested(100)).color(50, 50) == 0)
    #expect(try faults(nested(101))[0].message.contains("100 levels"))
  }

  @Test func aViewTakesFiveHundredModifiersAndNoMore() async throws {
    func wrapped(_ count: Int) -> String {
      "view: {Rectangle: {}, modifiers: [" + String(repeating: "padding: 0, ", count: count) + "]}"
    }
    #expect(try await frame(of: wrapped(500)).color(50, 50) == 0)
    #expect(try faults(wrapped(501))[0].message.contains("500 modifiers"))
  }

  @Test func longTextAndRangesCountTowardsTheLimitAtEachUse() throws {
    let (text, uses) = (String(repeating: "a", count: 64_000), String(repeating: "Text: *t, ", count: 1000))
    #expect(try faults("state: {t: &t \(text)}\nview: [\(uses)]")[0].message.contains("2,000,000"))
    let phases = "{Circle: red, modifiers: [phaseAnimator: {phases: 3000, content: []}]}"
    #expect(try faults("view: {ForEach: {data: 1000, content: \(phases)}}")[0].message.contains("2,000,000"))
  }

  @Test func aComponentTakesAHundredParameters() throws {
    let names = (0...100).map { "p\($0)" }.joined(separator: ", ")
    let found = try faults("components: {A: {parameters: [\(names)], view: Circle}}\nview: Circle")
    #expect(found[0].message.contains("100 parameters"))
  }

  @Test func aNameAloneIsCheckedAtEachUse() throws {
    #expect(try faults("view: [RoundedRectangle, RoundedRectangle, Image, Image, Button, Button]").count == 6)
  }

  @Test func layersNestSixtyFourDeepAndNoFurther() async throws {
    func layered(_ count: Int) -> String {
      "view: {Rectangle: {}, modifiers: [" + String(repeating: "mask: Rectangle, ", count: count) + "]}"
    }
    #expect(try await frame(of: layered(64)).color(50, 50) == 0)
    let error = await #expect(throws: (any Error).self) { try await frame(of: layered(65)) }
    #expect(error.map { "\($0)" }?.contains("64 levels") == true)
  }

  @Test func aScriptThatOutlastsTheLimitIsRefusedWithoutPlayingIt() async throws {
    let scene = try Scene("view: Circle\ntimeline: [{at: 0, drag: {from: [1, 1], to: [9, 9], duration: 99999}}]")
    let error = await #expect(throws: (any Error).self) { try await scene.movie.frame(at: 0) }
    #expect(error.map { "\($0)" }?.hasPrefix("99999 s at 60 fps passes the limit") == true)
  }

  @Test func aMessageNeverEchoesControlCharactersOrALongLine() throws {
    let padding = String(repeating: "Circle, ", count: 5000)
    let message = try faults("view: [\(padding)\"a\\e[2J\", \(padding)]")[0].description
    #expect(message.count < 500 && !message.contains("\u{1B}"))
  }

  @Test func textThatIsProbablyMisreadGetsAWarning() throws {
    #expect(
      try Scene("view:\n  Text: Track #1").warnings.map(\.message) == [
        "the text ends at 'Track', because # starts a comment"
      ])
    #expect(
      try Scene("state: {n: 1}\nview: {Text: $n left}").warnings.map(\.message) == ["$n is not replaced inside text"])
    #expect(try Scene("state: {n: 1}\nview:\n  Text: $5 or $$n # the price").warnings == [])
  }

  @Test func aFaultThatOnlyPlayingFindsStopsTheMovie() async throws {
    let scene =
      "state: {l: [a]}\nview: Circle\ntimeline:\n  - {at: 0, remove: {list: l, index: 0}}\n  - {at: 1, remove: {list: l, index: 0}}"
    let error = await #expect(throws: (any Error).self) { try await frame(of: scene, at: 2) }
    #expect(error.map { "\($0)" }?.hasPrefix("s:5:21: error: there is no index 0 in a list of 0") == true)
  }
}
