"""Widgets that know nothing of the game, and grow with their font."""
