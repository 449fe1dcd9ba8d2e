"""Khuligan, the dice game. Its public surface is the command line and the saved game."""

__version__ = "1.0.0"
