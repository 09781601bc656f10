/// The keys that a field asks for.
public enum UIKeyboardType: Sendable {
  case `default`, asciiCapable, numbersAndPunctuation, numberPad, phonePad, namePhonePad, emailAddress, decimalPad
  case twitter, webSearch, asciiCapableNumberPad
  // swift-format-ignore: AlwaysUseLowerCamelCase
  case URL
}

/// What a field is for.
public enum UITextContentType: Sendable {
  case name, givenName, familyName, nickname, username, password, newPassword, oneTimeCode, emailAddress
  case telephoneNumber, fullStreetAddress, postalCode, creditCardNumber
}

/// Which typed letters become capitals.
public enum TextInputAutocapitalization: Sendable {
  case never, words, sentences, characters
}

/// Which typed letters become capitals, for `autocapitalization`.
public enum UITextAutocapitalizationType: Sendable {
  case none, words, sentences, allCharacters
}

/// The word on the return key.
public enum SubmitLabel: Sendable {
  case done, go, send, join, route, search, `return`, next, `continue`
}

/// What counts as submitting.
public enum SubmitTriggers: Sendable {
  case text, search
}

/// A movie has no keyboard, so these change nothing.
extension View {
  /// Sets up the keyboard.
  public func keyboardType(_ type: UIKeyboardType) -> some View { self }
  public func textContentType(_ textContentType: UITextContentType?) -> some View { self }
  public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?) -> some View { self }
  public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View { self }
  public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }
  public func disableAutocorrection(_ disable: Bool?) -> some View { self }
  public func submitLabel(_ submitLabel: SubmitLabel) -> some View { self }

  /// Sets what the return key does.
  public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View { self }
}
