"""Saved games, autosaves, settings and records. No Qt."""
