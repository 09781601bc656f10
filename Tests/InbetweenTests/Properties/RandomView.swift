import Inbetween

/// A tree of views of every kind, which changes with `step`.
struct RandomView: View {
  let seed: UInt64
  let depth: Int
  let isHostile: Bool
  @Binding var step: Int
  @Namespace private var space

  var body: AnyView {
    var dice = Dice(seed: seed, isHostile: isHostile)
    // Some views never read the state, and only layout moves them.
    if dice.roll(4) > 0 { dice.step = step }
    var view = depth == 0 ? Self.leaf(&dice) : container(&dice)
    for _ in 0..<dice.roll(4) {
      view = dice.roll(2) == 0 ? Self.laidOut(view, &dice) : Self.painted(view, &dice)
    }
    return dice.roll(3) == 0 ? Self.moved(view, &dice) : view
  }

  private func child(_ dice: inout Dice) -> RandomView {
    RandomView(seed: dice.seed(), depth: dice.roll(4) == 0 ? 0 : depth - 1, isHostile: isHostile, step: $step)
  }

  private func container(_ dice: inout Dice) -> AnyView {
    let (a, b, c) = (child(&dice), child(&dice), child(&dice))
    let (alignment, gap, isOn, transition) = (dice.alignment(), dice.number(-4...12), dice.flag(), dice.transition())
    let (row, column) = (
      HStackLayout(alignment: alignment.vertical, spacing: gap), VStackLayout(spacing: isOn ? gap : nil)
    )
    let layout = dice.pick([AnyLayout(row), AnyLayout(column), AnyLayout(ZStackLayout(alignment: alignment))])
    switch dice.roll(14) {
    case 0, 1: return AnyView(layout { TupleView((a, b, c)) })
    case 2: return AnyView(Group { if isOn { a.transition(transition) } else { TupleView((b, c)) } })
    case 3: return AnyView(layout { TupleView((a, b.id(isOn).transition(transition), isOn ? c : nil)) })
    case 4:
      let ids = (0..<4).map { _ in dice.changing(4) }.filter { $0 < 3 }
      return AnyView(layout { ForEach(ids, id: \.self) { [a, b, c][$0].transition(transition) } })
    case 5: return AnyView(a.overlay(alignment: alignment) { isOn ? b : nil }.background(c))
    case 6:
      return AnyView(GeometryReader { a.frame(width: $0.size.width / 2).offset(y: $0.frame(in: .global).minX / 9) })
    case 7:
      let cells = TupleView((GridRow { TupleView((a, isOn ? b : nil)) }, GridRow { c.gridCellColumns(2) }))
      return AnyView(Grid(alignment: alignment, horizontalSpacing: gap) { cells })
    case 8: return AnyView(a.mask { b })
    case 10: return AnyView(ScrollView(isOn ? .vertical : .horizontal) { TupleView((a, b)) })
    case 11:
      return AnyView(
        a.anchorPreference(key: Mark.self, value: .bounds) { $0 }.overlayPreferenceValue(Mark.self) { anchor in
          GeometryReader { proxy in b.frame(height: anchor.map { proxy[$0].height / 2 }) }
        })
    case 12: return AnyView(layout { TupleView((a, Button(action: {}, label: { b }))) })
    case 9: return isOn ? AnyView(a) : AnyView(ZStack { b })
    default:
      let (first, second) = (ZStack { a }, ZStack { b })
      return AnyView(
        layout {
          if isOn { first.matchedGeometryEffect(id: 0, in: space).transition(transition) }
          c
          if !isOn { second.matchedGeometryEffect(id: 0, in: space) }
        })
    }
  }

  private static func leaf(_ dice: inout Dice) -> AnyView {
    let (color, other, length, share) = (dice.color(), dice.color(), dice.number(1...12), dice.number(0...1))
    switch dice.roll(14) {
    case 0: return AnyView(color)
    case 1:
      return AnyView(RoundedRectangle(cornerRadius: length).fill(color).strokeBorder(other, lineWidth: length / 3))
    case 2:
      let style = StrokeStyle(lineWidth: length, lineCap: .round, dash: [dice.number(2...9)], dashPhase: share)
      return AnyView(Circle().trim(from: share / 3, to: share).stroke(color, style: style))
    case 3: return AnyView(LinearGradient(colors: [color, other], startPoint: dice.anchor(), endPoint: dice.anchor()))
    case 4:
      return AnyView(Capsule().fill(.conicGradient(colors: [color, other], center: .center, angle: .radians(share))))
    case 5: return AnyView(Ellipse().fill(dice.pick([Material.ultraThin, .thick])))
    case 6: return AnyView(Text(dice.pick(["Hi", "A few more words", ""])).font(.system(size: length + 6)))
    case 7: return AnyView(Spacer(minLength: length))
    case 8: return AnyView(Divider())
    case 9:
      let disc = Path(ellipseIn: CGRect(x: share, y: 0, width: 3 * length, height: 20))
      return AnyView(Canvas { context, _ in context.fill(disc, with: .color(color)) })
    case 10: return AnyView(Rectangle().inset(by: length).fill(color.shadow(.inner(radius: length, x: share))))
    case 11:
      let path = Path {
        $0.addArc(
          center: CGPoint(x: 20, y: length), radius: 2 * length, startAngle: .zero, endAngle: .radians(share),
          clockwise: true)
        $0.addArc(tangent1End: CGPoint(x: share, y: 0), tangent2End: CGPoint(x: 9, y: 40), radius: length)
      }
      return AnyView(
        path.fill(.radialGradient(colors: [color, other], center: .top, startRadius: share, endRadius: length)).stroke(
          other))
    case 12:
      let points: [SIMD2<Float>] = [[0, 0], [1, Float(share) / 2], [0, 1], [1, 1]]
      return AnyView(MeshGradient(width: 2, height: 2, points: points, colors: [color, other, other, color]))
    default: return AnyView(Circle().subtracting(Rectangle().scale(share).rotation(.radians(length))).fill(color))
    }
  }

  private static func laidOut(_ view: AnyView, _ dice: inout Dice) -> AnyView {
    let (x, y, alignment) = (dice.number(5...70), dice.number(5...70), dice.alignment())
    switch dice.roll(10) {
    case 0, 1: return AnyView(view.frame(width: x, height: y, alignment: alignment))
    case 2: return AnyView(view.frame(minWidth: x / 3, idealWidth: x, maxWidth: x, maxHeight: y, alignment: alignment))
    case 3: return AnyView(view.padding(dice.number(-3...9)))
    case 4: return AnyView(view.position(x: x, y: y))
    case 5: return AnyView(view.aspectRatio(x / y, contentMode: .fit))
    case 6: return AnyView(view.fixedSize(horizontal: dice.flag(), vertical: false))
    case 7: return AnyView(view.layoutPriority(dice.number(-1...1).rounded()).zIndex(dice.number(-1...1).rounded()))
    case 8: return AnyView(view.alignmentGuide(alignment.vertical) { _ in x / 4 })
    default: return AnyView(view.ignoresSafeArea(edges: dice.pick([.all, .top])))
    }
  }

  private static func painted(_ view: AnyView, _ dice: inout Dice) -> AnyView {
    let (share, length) = (dice.number(0.2...1.2), dice.number(0...8))
    switch dice.roll(17) {
    case 0: return AnyView(view.opacity(share))
    case 1: return AnyView(view.offset(x: dice.number(-20...20), y: length))
    case 2: return AnyView(view.scaleEffect(share, anchor: dice.anchor()))
    case 3: return AnyView(view.rotationEffect(.radians(length), anchor: dice.anchor()))
    case 4: return AnyView(view.rotation3DEffect(.radians(share), axis: (1, length, 0), perspective: share))
    case 5, 6: return AnyView(view.shadow(color: dice.color(), radius: length, x: dice.number(-6...6), y: share))
    case 7: return AnyView(view.blur(radius: length))
    case 8: return AnyView(view.clipShape(RoundedRectangle(cornerRadius: length)))
    case 9: return AnyView(view.blendMode(dice.pick([.multiply, .difference, .destinationOut])).compositingGroup())
    case 10: return AnyView(view.hueRotation(.radians(length)).contrast(share))
    case 11: return AnyView(view.background(.thinMaterial, in: Capsule()))
    case 12: return AnyView(view.foregroundStyle(dice.color()).colorScheme(dice.pick(ColorScheme.allCases)))
    case 13: return AnyView(view.visualEffect { $0.scaleEffect(share).offset(x: $1.frame(in: .global).minY / 9) })
    case 14: return AnyView(view.transformEffect(CGAffineTransform(a: share, b: 0, c: length / 9, d: 1, tx: 0, ty: 0)))
    case 15: return AnyView(view.drawingGroup())
    default: return AnyView(view.geometryGroup())
    }
  }

  private static func moved(_ view: AnyView, _ dice: inout Dice) -> AnyView {
    let (animation, distance, time, step) = (dice.animation(), dice.number(-20...20), dice.number(0...0.3), dice.step)
    switch dice.roll(5) {
    case 0: return AnyView(view.animation(animation, value: step))
    case 1: return AnyView(view.animation(animation))
    case 2: return AnyView(view.modifier(Swell(animatableData: distance)))
    case 3:
      return AnyView(
        view.phaseAnimator([0, distance], trigger: step, content: { $0.offset(y: $1) }, animation: { _ in animation }))
    default:
      return AnyView(
        view.keyframeAnimator(initialValue: 0.0, trigger: step) {
          $0.offset(x: $1)
        } keyframes: { _ in
          SpringKeyframe(distance, duration: time)
          CubicKeyframe(0, duration: time)
        })
    }
  }
}

/// Changes the layout on every frame.
private struct Swell: ViewModifier, Animatable {
  var animatableData: Double

  func body(content: Content) -> some View { content.padding(.leading, abs(animatableData) / 2) }
}

private enum Mark: PreferenceKey {
  static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) { value = value ?? nextValue() }
}
