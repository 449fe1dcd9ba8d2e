"""The screen of every drill."""
