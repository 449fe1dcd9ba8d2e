"""Names inside sentences."""

import unicodedata
from collections.abc import Sequence

from khuligan_gui.core.game import Game


def isolated(name: str) -> str:
    """A name written from right to left would otherwise turn the words around it too."""
    if name.isascii() or not any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name):
        return name
    # The mark keeps a line that begins with the name running from left to right.
    return f"\u200e\u2068{name}\u2069"


def shortened(names: Sequence[str]) -> list[str]:
    """With initials after the first word, unless two people would then have one name."""

    def short(name: str) -> str:
        first, *rest = name.split() or [""]
        return " ".join([first, *(f"{w[0]}." if w[0].isupper() and w[2:] else w for w in rest)])

    shorts = [short(name) for name in names]
    return [s if shorts.count(s) == 1 else name for s, name in zip(shorts, names, strict=True)]


def named(game: Game, seat: int) -> str:
    return isolated(game.name(seat))
