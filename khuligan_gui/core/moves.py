"""Moves and choices, and the short strings that stand for them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from khuligan_gui.core.dice import DICE, FACES, SECTORS, Dice, Sector, spelled
from khuligan_gui.i18n import _


class MoveError(ValueError):
    """A move that cannot be played; its text says why, in the player's language."""


class MalformedMove(MoveError):
    """The text is no move at all."""


class IllegalMove(MoveError):
    """The rules forbid the move in this position."""


@dataclass(frozen=True)
class Throw:
    """The faces of the dice that were thrown, and of those alone."""

    dice: Dice

    @cached_property
    def text(self) -> str:
        return f"throw {spelled(self.dice)}"


@dataclass(frozen=True)
class Declare:
    sector: Sector

    @cached_property
    def text(self) -> str:
        return f"declare {self.sector.label}"


@dataclass(frozen=True)
class Keep:
    """All the dice kept for the next throw in X, ascending."""

    dice: Dice

    @cached_property
    def text(self) -> str:
        return f"keep {spelled(self.dice)}".rstrip()


@dataclass(frozen=True)
class ThrowAll:
    """The choice to throw all five: declaring later, or keeping nothing in X."""

    text = "throw"


Move = Throw | Declare | Keep
Choice = Declare | Keep | ThrowAll

_FACES = {str(face): face for face in FACES}
# The Cyrillic «х» looks the same as the Latin letter.
_SECTORS = {sector.label.lower(): sector for sector in SECTORS} | {"х": Sector.X}


def parse_move(text: str) -> Move:
    # The split is bounded, so that a huge string is refused at once.
    return _parse(*text.lower().split(maxsplit=DICE + 1))


@lru_cache(maxsize=16_384)
def _parse(verb: str = "", *words: str) -> Move:
    if verb == "declare":
        if len(words) != 1 or words[0] not in _SECTORS:
            raise MalformedMove(_("a declaration names one sector: 1 to 6, or X"))
        return Declare(_SECTORS[words[0]])
    if verb not in ("throw", "keep"):
        raise MalformedMove(_("a move begins with “throw”, “declare” or “keep”"))
    if len(words) > DICE:
        raise MalformedMove(_("there are only five dice"))
    if not all(word in _FACES for word in words):
        raise MalformedMove(_("a die shows 1 to 6, and dice are separated by spaces"))
    dice = tuple(_FACES[word] for word in words)
    return Throw(dice) if verb == "throw" else Keep(tuple(sorted(dice)))
