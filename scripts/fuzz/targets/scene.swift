// Reading and checking a whole scene, in YAML or JSON.
// pkg-config: yaml-0.1 zlib libpng libjpeg harfbuzz fontconfig fribidi
import InbetweenScenes

@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  MainActor.assumeIsolated {
    do throws(SceneError) {
      _ = try Scene(bytes, name: "fuzz", folder: "/nonexistent")
    } catch {
      precondition(error.diagnostics.contains { !$0.isWarning }, "a scene was refused with no reason")
    }
  }
  return 0
}
