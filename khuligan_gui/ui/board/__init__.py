"""What fills the window during play."""
