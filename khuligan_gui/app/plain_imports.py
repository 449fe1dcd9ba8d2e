"""Loads PySide without letting it watch every later import."""

import builtins


def load_qt() -> None:
    """PySide reads the source of each module that is imported after it, in search of its
    `__feature__` switches. We use none, and the search is a tenth of the start."""
    plain = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain
