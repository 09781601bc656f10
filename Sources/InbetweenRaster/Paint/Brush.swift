internal import CRasterKernels
import InbetweenGraphics

/// What is laid down where a figure covers.
struct Brush {
  /// Opaque. Moving a pixel towards it by alpha is the same as drawing the translucent colour over the pixel.
  private var color: UInt32 = 0
  private var shader: (any Shader)?
  private var strength: UInt32

  init(_ color: RGBA, opacity: Double) {
    self.color = RGBA(red: color.red, green: color.green, blue: color.blue).pixel
    strength = Kernels.strength(Double(color.channels.w) * opacity)
  }

  /// Without a shader it draws nothing.
  init(_ shader: (any Shader)?, opacity: Double) {
    (self.shader, strength) = (shader, shader == nil ? 0 : Kernels.strength(opacity))
  }

  var isClear: Bool { strength == 0 }

  @inline(__always) func paint(_ coverage: Coverage, on surface: Surface, kernels: Kernels) {
    switch (coverage, shader) {
    case (.uniform(_, 0), _): break
    case (.uniform(let rect, let level), nil):
      kernels.fill(surface.at(rect.minX, rect.minY), surface.stride, rect.width, rect.height, level, color, strength)
    case (.mask(let mask), nil):
      let (rect, start) = (mask.rect, surface.at(mask.rect.minX, mask.rect.minY))
      kernels.fillMask(start, surface.stride, rect.width, rect.height, mask.base, mask.stride, color, strength)
    case (.uniform(let rect, let level), let shader?):
      // Scaling the strength instead would round differently from a mask, and tiles depend on the region.
      withUnsafeTemporaryAllocation(of: UInt8.self, capacity: rect.width + Scratch.slack) { levels in
        levels.initialize(repeating: level)
        guard let base = levels.baseAddress else { return }
        shade(through: Mask(base: base, stride: 0, rect: rect), on: surface, with: shader, kernels: kernels)
      }
    case (.mask(let mask), let shader?): shade(through: mask, on: surface, with: shader, kernels: kernels)
    }
  }

  private func shade(through mask: Mask, on surface: Surface, with shader: any Shader, kernels: Kernels) {
    let longestRun = 256
    withUnsafeTemporaryAllocation(of: UInt32.self, capacity: longestRun) { buffer in
      guard let run = buffer.baseAddress else { return }
      for y in mask.rect.rows {
        for x in stride(from: mask.rect.minX, to: mask.rect.maxX, by: longestRun) {
          let count = min(longestRun, mask.rect.maxX - x)
          shader.shade(x: x, y: y, count: count, into: run)
          kernels.composite(surface.at(x, y), run, count, mask.at(x, y), strength)
        }
      }
    }
  }
}
