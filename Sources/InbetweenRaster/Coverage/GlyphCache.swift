import InbetweenGraphics

/// Masks of small glyphs, for each size and each of 16 × 16 positions within a pixel.
/// A mask depends on its key alone, so a hit and a miss draw the same pixels.
final class GlyphCache {
  private struct Key: Equatable {
    var outline: ObjectIdentifier
    var across: Point
    var down: Point
    var phase: Int
  }

  /// A glyph that spans more pixels is filled as a path.
  static let largestSide = 160.0
  private static let phaseBits = 4
  private static let slotBits = 15
  private static let bytes = 8 << 20

  private let outline = Outline()
  private let scanner: Scanner
  /// Open addressing, because hashing for a `Dictionary` takes as long as drawing the glyph. Each is an index into
  /// `entries`, or -1.
  private var slots = [Int32](repeating: -1, count: 1 << slotBits)
  private var entries: [(key: Key, mask: Mask)] = []
  /// Kept alive so that no other outline can take one's identity.
  private var retained: [GlyphOutline] = []
  private let levels = UnsafeMutablePointer<UInt8>.allocate(capacity: bytes + Scratch.slack)
  private var used = 0

  init(kernels: Kernels) { scanner = Scanner(width: Int(Self.largestSide) + 16, kernels: kernels) }

  deinit { levels.deallocate() }

  /// The glyph with its axes mapped to `across` and `down`, and its origin near the canvas. Valid until the next call.
  func mask(for glyph: GlyphOutline, across: Point, down: Point, origin: Point) -> Mask {
    @inline(__always) func fixed(_ value: Double) -> Int { Int((value * Double(1 << Self.phaseBits)).roundedInteger) }
    let (x, y, fraction) = (fixed(origin.x), fixed(origin.y), 1 << Self.phaseBits - 1)
    let key = Key(
      outline: ObjectIdentifier(glyph), across: across, down: down,
      phase: (y & fraction) << Self.phaseBits | x & fraction)
    var index = Int(slots[slot(for: key)])
    if index < 0 {
      index = add(glyph, key: key, offset: Point(Double(x & fraction), Double(y & fraction)) / Double(fraction + 1))
    }
    var mask = entries[index].mask
    mask.rect = PixelRect(
      x: mask.rect.minX + x >> Self.phaseBits, y: mask.rect.minY + y >> Self.phaseBits, width: mask.rect.width,
      height: mask.rect.height)
    return mask
  }

  /// The slot that holds the key, or the free one where it belongs.
  @inline(__always) private func slot(for key: Key) -> Int {
    let odd: UInt64 = 0x9E37_79B9_7F4A_7C15
    let size = (key.across.x + 3 * key.across.y + 5 * key.down.x + 7 * key.down.y).bitPattern
    let hash = ((UInt64(UInt(bitPattern: key.outline)) &<< 8 | UInt64(key.phase)) &* odd ^ size) &* odd
    var slot = Int(hash >> UInt64(64 - Self.slotBits))
    while slots[slot] >= 0, entries[Int(slots[slot])].key != key { slot = (slot + 1) & (1 << Self.slotBits - 1) }
    return slot
  }

  private func add(_ glyph: GlyphOutline, key: Key, offset: Point) -> Int {
    let transform = Transform(
      a: key.across.x, b: key.across.y, c: key.down.x, d: key.down.y, tx: offset.x, ty: offset.y)
    let anywhere = PixelRect(minX: .min / 2, minY: .min / 2, maxX: .max / 2, maxY: .max / 2)
    var box = PixelRect(covering: transform.bounds(of: glyph.bounds), within: anywhere)
    // Whole vectors are the quickest to draw.
    box.maxX = box.minX + box.width.roundedUp(to: 8)
    if used + box.area > Self.bytes || entries.count >= slots.count / 2 {
      (entries, retained, used) = ([], [], 0)
      slots = slots.map { _ in -1 }
    }
    let mask = Mask(base: levels + used, stride: box.width, rect: box)
    used += box.area
    outline.trace(.path(glyph.path), by: transform, within: box)
    scanner.scan(outline.edges, in: box, rule: .nonZero, area: box) { coverage in
      switch coverage {
      case .mask(let part): mask.copy(part.rect, from: part)
      case .uniform(let rect, let level):
        for y in rect.rows { mask.at(rect.minX, y).update(repeating: level, count: rect.width) }
      }
    }
    slots[slot(for: key)] = Int32(entries.count)
    entries.append((key, mask))
    retained.append(glyph)
    return entries.count - 1
  }
}
