import Foundation
import InbetweenUI

/// A string that would be looked up in a table. Strings are not translated.
public typealias LocalizedStringResource = LocalizedStringKey

extension String {
  /// The string itself, since strings are not translated.
  public init(localized key: String, table: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil) {
    self = key
  }
}
