extension VirtualClock {
  /// What a phone's bars and notch take from the screen.
  package var safeAreaInsets: EdgeInsets { stage?.settings.safeAreaInsets ?? EdgeInsets() }

  /// Leaves no text field with the focus.
  package func endEditing() { FocusOwner.current?.field = nil }
}
