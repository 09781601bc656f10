import Foundation

extension NotificationCenter {
  /// Publishes the notifications of one name.
  public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> AnyPublisher<Notification, Never> {
    AnyPublisher { sink in
      nonisolated(unsafe) let receive = sink.receive
      let observer = self.addObserver(forName: name, object: object, queue: nil) { receive($0) }
      return AnyCancellable { self.removeObserver(observer) }
    }
  }
}
