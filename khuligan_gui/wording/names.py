"""Names inside sentences."""

import unicodedata

from khuligan_gui.core.game import Game


def isolated(name: str) -> str:
    """A name written from right to left would otherwise turn the words around it too."""
    if name.isascii() or not any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name):
        return name
    # The mark keeps a line that begins with the name running from left to right.
    return f"\u200e\u2068{name}\u2069"


def named(game: Game, seat: int) -> str:
    return isolated(game.name(seat))
