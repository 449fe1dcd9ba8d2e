"""Khuligan, the dice game. docs/command-line.md says what is public."""

__version__ = "2.0.0"
