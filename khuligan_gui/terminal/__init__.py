"""The commands that print and need no display. Each gives JSON and text."""
