import Foundation

// Metal is not run. A view with a shader is drawn without it, and a warning names the shader.

/// The functions of an application's Metal files.
@dynamicMemberLookup public struct ShaderLibrary: Equatable, Sendable {
  /// The application's own library.
  public static let `default` = ShaderLibrary()

  /// The library of a bundle.
  public static func bundle(_ bundle: Bundle) -> ShaderLibrary { .default }

  public static subscript(dynamicMember name: String) -> ShaderFunction {
    ShaderFunction(library: .default, name: name)
  }
  public subscript(dynamicMember name: String) -> ShaderFunction { ShaderFunction(library: self, name: name) }
}

/// A function of a shader library.
@dynamicCallable public struct ShaderFunction: Equatable, Sendable {
  public var library: ShaderLibrary
  public var name: String

  public init(library: ShaderLibrary, name: String) { (self.library, self.name) = (library, name) }

  public func dynamicallyCall(withArguments arguments: [Shader.Argument]) -> Shader {
    Shader(function: self, arguments: arguments)
  }
}

/// A shader function with its arguments. As a style it is grey.
public struct Shader: Equatable, ShapeStyle {
  /// A value for a shader.
  public struct Argument: Equatable, Sendable {
    public static var boundingRect: Self { Self() }

    public static func float(_ x: some BinaryFloatingPoint) -> Self { Self() }
    public static func float2<T: BinaryFloatingPoint>(_ x: T, _ y: T) -> Self { Self() }
    public static func float2(_ point: CGPoint) -> Self { Self() }
    public static func float2(_ size: CGSize) -> Self { Self() }
    public static func float2(_ vector: CGVector) -> Self { Self() }
    public static func float3<T: BinaryFloatingPoint>(_ x: T, _ y: T, _ z: T) -> Self { Self() }
    public static func float4<T: BinaryFloatingPoint>(_ x: T, _ y: T, _ z: T, _ w: T) -> Self { Self() }
    public static func floatArray(_ array: [Float]) -> Self { Self() }
    public static func color(_ color: Color) -> Self { Self() }
    public static func colorArray(_ array: [Color]) -> Self { Self() }
    public static func image(_ image: Image) -> Self { Self() }
    public static func data(_ data: Data) -> Self { Self() }
  }

  public var function: ShaderFunction
  public var arguments: [Argument]

  public init(function: ShaderFunction, arguments: [Argument]) {
    (self.function, self.arguments) = (function, arguments)
  }

  public func resolve(in environment: EnvironmentValues) -> Color {
    environment.warn("the Metal shader '\(function.name)' is not run by Inbetween, and grey stands in for it")
    return .gray
  }

  fileprivate var title: String { "with the Metal shader '\(function.name)'" }
}

extension View {
  /// Would change each pixel's color.
  public func colorEffect(_ shader: Shader, isEnabled: Bool = true) -> some View {
    notDrawn("colorEffect \(shader.title)", if: isEnabled)
  }

  /// Would move each pixel.
  public func distortionEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
    notDrawn("distortionEffect \(shader.title)", if: isEnabled)
  }

  /// Would make each pixel from those around it.
  public func layerEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
    notDrawn("layerEffect \(shader.title)", if: isEnabled)
  }
}

extension VisualEffect {
  public func colorEffect(_ shader: Shader, isEnabled: Bool = true) -> some VisualEffect {
    omitting("colorEffect \(shader.title)", if: isEnabled)
  }

  public func distortionEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some VisualEffect {
    omitting("distortionEffect \(shader.title)", if: isEnabled)
  }

  public func layerEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some VisualEffect {
    omitting("layerEffect \(shader.title)", if: isEnabled)
  }

  private func omitting(_ name: String, if applies: Bool) -> Self {
    if applies { reportOmission(of: name) }
    return self
  }
}
