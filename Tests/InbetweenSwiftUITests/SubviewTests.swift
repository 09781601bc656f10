import InbetweenSwiftUI
import Testing

private enum Rank: ContainerValueKey {
  static let defaultValue = 0
}

extension ContainerValues {
  fileprivate var rank: Int {
    get { self[Rank.self] }
    set { self[Rank.self] = newValue }
  }
}

private struct Growing: View {
  let diary: Diary
  @State private var names = ["b"]

  var body: some View {
    let rows = ForEach(names, id: \.self) { name in Color.red.onAppear { diary.note(name) } }
    VStack { ForEach(subviews: rows) { $0.padding() } }
      .onAppear { DispatchQueue.main.asyncAfter(deadline: .now() + 1) { names = ["a", "b"] } }
  }
}

@MainActor @Suite struct SubviewTests {
  private func ranks(@ViewBuilder of content: () -> some View) -> [Int] {
    ForEach(subviews: content()) { $0 }.data.map(\.containerValues.rank)
  }

  @Test func listsAreFlattenedAndStacksAreNot() {
    let found = ranks {
      ForEach(1..<3) { Color.red.containerValue(\.rank, $0) }
      EmptyView()
      Color?.none
      AnyView(Group { Color.red.containerValue(\.rank, 3) })
      VStack { Color.red.containerValue(\.rank, 9) }
    }
    #expect(found == [1, 2, 3, 0])
  }

  @Test func aValueIsSeenThroughModifiersAndTheOutermostWins() {
    let found = ranks {
      Color.red.containerValue(\.rank, 1).padding().opacity(0.5).onAppear()
      Color.red.containerValue(\.rank, 1).containerValue(\.rank, 2)
    }
    #expect(found == [1, 2])
  }

  @Test func looseViewsMakeSectionsOfTheirOwn() {
    let content = Group {
      Color.red
      Section("Title") { ForEach(0..<3) { _ in Color.red } }
      Color.red
      Color.red
    }
    let sections = ForEach(sections: content) { $0.content }.data
    #expect(sections.map(\.content.count) == [1, 3, 2])
    #expect(sections.map(\.header.count) == [0, 1, 0])
    #expect(Set(sections.map(\.id)).count == 3)
  }

  @Test func aSubviewKeepsItsIdentityWhenAnotherIsInserted() async throws {
    #expect(try await Diary.of { Growing(diary: $0) } == ["b at 0.0", "a at 1.0"])
  }
}
