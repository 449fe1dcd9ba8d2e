"""Who sits at the table, and what makes two names one person."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from khuligan_gui.core._grown import grown
from khuligan_gui.i18n import _

MAX_PLAYERS = 1_000
MAX_NAME = 64

# Overrides and isolates would turn the rest of a sentence backwards.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Letters by their category, but drawn as nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


class Bot(StrEnum):
    NOVICE = "novice"
    REGULAR = "regular"
    MASTER = "master"


@grown(released=3)
class Player(NamedTuple):
    """Who has a seat in one game."""

    name: str
    bot: Bot | None = None
    # Keys that other programs put in a saved game, as JSON, to be written back.
    foreign: str = ""
    head_start: int = 0
    # A latecomer: no part of the game until the move that joins them.
    late: bool = False
    # The id of the Person; without one, the name says who it is.
    person: str = ""
    # Which of the fictional opponents a bot is.
    character: str = ""
    # The bot that finishes this person's game. The result and the chips stay theirs.
    stand_in: Bot | None = None


def tidy(name: str) -> str:
    """The name on one line, with no control characters or spare spaces."""
    if not name.isprintable():
        name = "".join(" " if _is_control(letter) else letter for letter in name)
    name = " ".join(name.split())
    return name if name.isascii() or not all(map(_is_unseen, name)) else ""


def _is_unseen(letter: str) -> bool:
    return letter in _BLANKS or unicodedata.category(letter) in ("Cf", "Mn", "Zs")


def _is_control(letter: str) -> bool:
    return letter in _DIRECTION_MARKS or unicodedata.category(letter) in ("Cc", "Cs")


@lru_cache(maxsize=4 * MAX_PLAYERS)
def person(name: str) -> str:
    """The key that is equal for every spelling of one person's name."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold().replace("ё", "е")


def seat_name(name: str, seat: int) -> str:
    """The name to show: a nameless player is called after the seat."""
    return tidy(name) or _("Player {number}").format(number=seat + 1)


def distinct_names(names: Iterable[str]) -> list[str]:
    """Fill in the empty names and number the equal ones: Anya, Anya 2."""
    wanted = [seat_name(name, seat)[:MAX_NAME] for seat, name in enumerate(names)]
    taken = set(map(person, wanted))
    copies: dict[str, int] = {}
    distinct = []
    for name in wanted:
        key = person(name)
        numbered = name
        while key in copies and person(numbered) in taken:
            copies[key] += 1
            suffix = f" {copies[key]}"
            numbered = name[: MAX_NAME - len(suffix)] + suffix
        copies.setdefault(key, 1)
        taken.add(person(numbered))
        distinct.append(numbered)
    return distinct
