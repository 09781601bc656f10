import Foundation
import InbetweenGraphics
import Testing

@testable import InbetweenCodecs

@Suite struct AtomicFileTests {
  @Test func theOldFileStaysUntilTheCommit() throws {
    let sandbox = try Sandbox()
    try AtomicFile.write([1], to: sandbox["a"])
    chmod(sandbox["a"], 0o600)
    let file = try AtomicFile(path: sandbox["a"])
    try file.append([2, 3])
    #expect(try sandbox.bytes("a") == [1])
    try file.commit()
    #expect(try sandbox.bytes("a") == [2, 3] && sandbox.names() == ["a"])
    #expect(FileStatus(sandbox["a"])?.permissions == 0o600)
  }

  @Test func aDroppedFileLeavesNothing() throws {
    let sandbox = try Sandbox()
    try AtomicFile(path: sandbox["a"]).prepare()
    #expect(try sandbox.names().isEmpty)
  }

  @Test func aLinkIsWrittenThrough() throws {
    let sandbox = try Sandbox()
    symlink("target", sandbox["link"])
    try AtomicFile.write([1], to: sandbox["link"])
    #expect(try sandbox.bytes("target") == [1])
  }

  @Test func aPipeIsFilledAndNotReplaced() throws {
    let sandbox = try Sandbox()
    mkfifo(sandbox["pipe"], 0o600)
    let reader = FileHandle(fileDescriptor: open(sandbox["pipe"], O_RDONLY | O_NONBLOCK), closeOnDealloc: true)
    try AtomicFile.write([1, 2], to: sandbox["pipe"])
    #expect(try reader.read(upToCount: 2) == Data([1, 2]) && FileStatus(sandbox["pipe"])?.isRegular == false)
  }

  @Test(arguments: ["missing/a", "", "loop", "file/a"]) func aPlaceThatCannotBeWrittenIsNamed(name: String) throws {
    let sandbox = try Sandbox()
    symlink("loop", sandbox["loop"])
    try AtomicFile.write([], to: sandbox["file"])
    let failure = #expect(throws: Failure.self) { try AtomicFile(path: sandbox[name]) }
    #expect(failure?.cause == .machine && failure?.description.contains(sandbox[name]) == true)
  }

  @Test func oneFailureKeepsEveryOutputOld() throws {
    let sandbox = try Sandbox()
    try AtomicFile.write([1], to: sandbox["a"])
    mkdir(sandbox["gone"], 0o700)
    let files = [try AtomicFile(path: sandbox["a"]), try AtomicFile(path: sandbox["gone/b"])]
    try FileManager.default.removeItem(atPath: sandbox["gone"])
    #expect(throws: Failure.self) { try commitTogether(files) }
    #expect(try sandbox.bytes("a") == [1] && sandbox.names() == ["a"])
  }

  @Test func aFullDiskAndAClosedPipeAreErrors() async {
    await #expect(processExitsWith: .success) {
      Cleanup.installSignalHandlers()
      let sandbox = try Sandbox()
      try AtomicFile.write([1], to: sandbox["a"])
      var limit = rlimit(rlim_cur: 100, rlim_max: 100)
      #if os(Linux)
        setrlimit(Int32(RLIMIT_FSIZE.rawValue), &limit)
      #else
        setrlimit(RLIMIT_FSIZE, &limit)
      #endif
      #expect(throws: Failure.self) { try AtomicFile.write(Array(repeating: 0, count: 200), to: sandbox["a"]) }
      #expect(try sandbox.bytes("a") == [1] && sandbox.names() == ["a"])

      mkfifo(sandbox["pipe"], 0o600)
      let reader = open(sandbox["pipe"], O_RDONLY | O_NONBLOCK)
      let stream = try ByteStream(path: sandbox["pipe"])
      close(reader)
      #expect(throws: Failure.self) { try [UInt8]([1]).withUnsafeBytes(stream.append) }
    }
  }

  @Test(arguments: [false, true]) func anInterruptCleansUpButLetsACommitEnd(isCommitting: Bool) async throws {
    let sandbox = try Sandbox()
    let path = sandbox["a"]
    await #expect(processExitsWith: .signal(SIGTERM)) { [path = path as String, isCommitting = isCommitting as Bool] in
      Cleanup.installSignalHandlers()
      let file = try AtomicFile(path: path)
      try file.prepare()
      func interrupt() {
        kill(getpid(), SIGTERM)
        while (try? Cleanup.checkInterruption()) != nil { usleep(1000) }
      }
      if isCommitting {
        try Cleanup.uninterrupted {
          interrupt()
          try file.commit()
        }
      } else {
        interrupt()
      }
      withExtendedLifetime(file) { _ = sleep(60) }
    }
    #expect(try sandbox.names() == (isCommitting ? ["a"] : []))
  }
}

@Suite struct SequenceTests {
  private func write(_ count: Int, part: Range<Int>? = nil, to pattern: String) throws -> [String] {
    let names = try #require(SequenceNames(pattern: pattern))
    let sequence = try PNGSequence(names: names, movie: "\(count) frames", frameCount: count, part: part)
    for frame in part ?? 0..<count {
      try PNG.encode(picture(1, 1) { _, _ in rgba(frame, count, 0) }).withUnsafeBytes(sequence.append)
    }
    try commitTogether([sequence])
    return sequence.warnings
  }

  @Test func patternsAreToldFromOtherNames() {
    #expect(SequenceNames(pattern: "a/f-%04d.png")?.path(of: 12) == "a/f-0012.png")
    #expect(SequenceNames(pattern: "%d.png")?.path(of: 12) == "./12.png")
    #expect(SequenceNames(folder: "a/").path(of: 12) == "a/frame-00012.png")
    #expect(["50%done.png", "100%.png", "%04d/a.png"].allSatisfy { SequenceNames(pattern: $0) == nil })
  }

  @Test func aShorterMovieRemovesOnlyOurOwnStaleFrames() throws {
    let sandbox = try Sandbox()
    _ = try write(4, to: sandbox["new/deep/f%03d.png"])
    for name in ["f09.png", "notes.txt"] { try AtomicFile.write([1], to: sandbox["new/deep/" + name]) }
    let warnings = try write(2, to: sandbox["new/deep/f%02d.png"])
    #expect(try sandbox.names(in: "new/deep") == ["f00.png", "f01.png", "f09.png", "notes.txt"])
    #expect(try decodeImage(sandbox.bytes("new/deep/f01.png")).pixels == [rgba(1, 2, 0)])
    #expect(warnings.count == 1 && warnings[0].contains("f09.png"))
  }

  @Test func aSequenceWhoseNamesBeginAlikeIsLeftAlone() throws {
    let sandbox = try Sandbox()
    _ = try write(1, to: sandbox["take2%03d.png"]) + write(1, to: sandbox["take%03d.png"])
    #expect(try sandbox.names() == ["take000.png", "take2000.png"])
  }

  @Test func partsAddUpAndAPartOfAnotherMovieIsNoticed() throws {
    let sandbox = try Sandbox()
    #expect(try write(4, part: 2..<4, to: sandbox["%d.png"]) + write(4, part: 0..<2, to: sandbox["%d.png"]) == [])
    #expect(try write(3, part: 0..<1, to: sandbox["%d.png"]).count == 1)
    #expect(try sandbox.names() == ["0.png", "1.png", "2.png", "3.png"])
  }

  @Test func anotherProgramsFileIsNeverReplaced() throws {
    let sandbox = try Sandbox()
    let foreign = try PNG.encode(picture(1, 1) { _, _ in 0 })
    try AtomicFile.write(foreign, to: sandbox["1.png"])
    #expect(throws: Failure.self) { try write(2, to: sandbox["%d.png"]) }
    #expect(try sandbox.names() == ["1.png"] && sandbox.bytes("1.png") == foreign)
  }

  @Test func aDiscardedSequenceLeavesNoFolder() throws {
    let sandbox = try Sandbox()
    let sequence = try PNGSequence(names: SequenceNames(folder: sandbox["a/b"]), movie: "", frameCount: 1)
    try PNG.encode(picture(1, 1) { _, _ in 0 }).withUnsafeBytes(sequence.append)
    try sequence.prepare()
    sequence.discard()
    #expect(try sandbox.names().isEmpty)
  }
}
