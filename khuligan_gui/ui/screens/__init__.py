"""One package to a screen. Each is loaded when it is first shown, and imports no other."""
