"""Loads libraries without the parts that would slow the start and that the game has no use for."""

import builtins
import sys
from importlib.util import find_spec
from typing import Any


def load_qt() -> None:
    """PySide reads the source of each module that is imported after it, in search of its
    `__feature__` switches. We use none, and the search is a tenth of the start."""
    plain = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain


def load_hashlib() -> None:
    """OpenSSL takes 3.5 MB of memory. Python has a SHA-256 of its own, as the frozen program
    shows, unless it was built without its own digests, as Fedora's is."""
    modules: dict[str, Any] = sys.modules
    if "_hashlib" in modules or not find_spec("_md5"):
        return
    modules["_hashlib"] = None
    try:
        import hashlib  # noqa: F401
    finally:
        del modules["_hashlib"]
