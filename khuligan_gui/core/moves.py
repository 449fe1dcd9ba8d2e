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


@dataclass(frozen=True)
class Score:
    """A score written for the player to move, with no dice."""

    sector: Sector
    points: int

    @cached_property
    def text(self) -> str:
        return f"score {self.sector.label} {self.points}"


@dataclass(frozen=True)
class Correct:
    """A seat's entry in the `old` sector becomes these points in this sector."""

    seat: int
    old: Sector
    sector: Sector
    points: int

    @cached_property
    def text(self) -> str:
        return f"correct {self.seat} {self.old.label} {self.sector.label} {self.points}"


@dataclass(frozen=True)
class Join:
    seat: int

    @cached_property
    def text(self) -> str:
        return f"join {self.seat}"


@dataclass(frozen=True)
class Leave:
    seat: int

    @cached_property
    def text(self) -> str:
        return f"leave {self.seat}"


# The moves that version 2 of the saved game adds. None of them shows a die.
TableMove = Score | Correct | Join | Leave
Move = Throw | Declare | Keep | TableMove
Choice = Declare | Keep | ThrowAll

_FACES = {str(face): face for face in FACES}
# The Cyrillic «х» looks the same as the Latin letter.
_SECTORS = {sector.label.lower(): sector for sector in SECTORS} | {"х": Sector.X}

_FRAME_VERBS = ("throw", "declare", "keep")
_TABLE_VERBS = ("score", "correct", "join", "leave")
# More than any seat or score has.
_DIGITS = 9


def parse_move(text: str, version: int = 2) -> Move:
    """A move as that version of the saved game knows it."""
    # The split is bounded, so that a huge string is refused at once.
    verb, *words = text.lower().split(maxsplit=DICE + 1) or [""]
    if verb in _FRAME_VERBS:
        return _parse_frame_move(verb, *words)
    if verb not in _TABLE_VERBS:
        verbs = ", ".join(_FRAME_VERBS if version < 2 else _FRAME_VERBS + _TABLE_VERBS)
        raise MalformedMove(_("a move begins with one of these: {verbs}").format(verbs=verbs))
    if version < 2:
        raise MalformedMove(_("“{verb}” needs version 2 of the saved game").format(verb=verb))
    return _parse_table_move(verb, *words)


@lru_cache(maxsize=1024)
def _parse_table_move(verb: str, *words: str) -> TableMove:
    match verb, words:
        case "score", (sector, points) if sector in _SECTORS and _is_number(points):
            return Score(_SECTORS[sector], int(points))
        case "correct", (seat, old, new, points) if (
            old in _SECTORS and new in _SECTORS and _is_number(seat) and _is_number(points)
        ):
            return Correct(int(seat), _SECTORS[old], _SECTORS[new], int(points))
        case "join" | "leave", (seat,) if _is_number(seat):
            return Join(int(seat)) if verb == "join" else Leave(int(seat))
        case "score", _:
            raise MalformedMove(_("a written score names a sector and the points: “score 4 12”"))
        case "correct", _:
            raise MalformedMove(
                _("a correction names a seat, two sectors and the points: “correct 1 4 5 15”")
            )
    raise MalformedMove(_("“{verb}” names one seat, counted from 0").format(verb=verb))


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= _DIGITS


@lru_cache(maxsize=16_384)
def _parse_frame_move(verb: str, *words: str) -> Move:
    if verb == "declare":
        if len(words) != 1 or words[0] not in _SECTORS:
            raise MalformedMove(_("a declaration names one sector: 1 to 6, or X"))
        return Declare(_SECTORS[words[0]])
    if len(words) > DICE:
        raise MalformedMove(_("there are only five dice"))
    if not all(word in _FACES for word in words):
        raise MalformedMove(_("a die shows 1 to 6, and dice are separated by spaces"))
    dice = tuple(_FACES[word] for word in words)
    return Throw(dice) if verb == "throw" else Keep(tuple(sorted(dice)))
