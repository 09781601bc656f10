import Foundation
import InbetweenTimers

/// A UIKit class that older code restyles in order to reach the SwiftUI view built on it.
public protocol UIAppearance {}

extension UIAppearance {
  /// Accepts settings for every view of the class. They are not followed, which a warning says.
  public static func appearance() -> _UIAppearanceProxy {
    let message = "\(Self.self).appearance() is not followed by Inbetween; use SwiftUI's own modifiers"
    Play.withClock { $0.warnings.add(message) }
    return _UIAppearanceProxy()
  }
}

/// The settings that are commonly made through `appearance()`.
public final class _UIAppearanceProxy {
  /// How rows are divided.
  public enum SeparatorStyle { case none, singleLine }

  public var backgroundColor: UIColor?
  public var tintColor: UIColor?
  public var barTintColor: UIColor?
  public var separatorColor: UIColor?
  public var unselectedItemTintColor: UIColor?
  public var selectedSegmentTintColor: UIColor?
  public var pageIndicatorTintColor: UIColor?
  public var currentPageIndicatorTintColor: UIColor?
  public var separatorStyle = SeparatorStyle.singleLine
  public var isHidden = false
  public var isTranslucent = true
  public var bounces = true
  public var shadowImage: UIImage?
  public var titleTextAttributes: [NSAttributedString.Key: Any]?
  public var largeTitleTextAttributes: [NSAttributedString.Key: Any]?
  public var standardAppearance = UIBarAppearance()
  public var compactAppearance: UIBarAppearance?
  public var scrollEdgeAppearance: UIBarAppearance?

  /// The state of a control.
  public enum State { case normal, selected, highlighted, disabled }

  public func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {}
}

/// The look of a bar, for `appearance()`.
public final class UIBarAppearance {
  public var backgroundColor: UIColor?
  public var backgroundEffect: UIBlurEffect?
  public var shadowColor: UIColor?
  public var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  public var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]

  public init() {}

  public func configureWithDefaultBackground() {}
  public func configureWithOpaqueBackground() {}
  public func configureWithTransparentBackground() {}
}

public typealias UINavigationBarAppearance = UIBarAppearance
public typealias UITabBarAppearance = UIBarAppearance

/// The classes that can be restyled.
public enum UITableView: UIAppearance {}
public enum UITableViewCell: UIAppearance {}
public enum UICollectionView: UIAppearance {}
public enum UIScrollView: UIAppearance {}
public enum UITextView: UIAppearance {}
public enum UINavigationBar: UIAppearance {}
public enum UITabBar: UIAppearance {}
public enum UIPageControl: UIAppearance {}
public enum UISegmentedControl: UIAppearance {}
