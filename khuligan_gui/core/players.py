"""Who sits at the table, and what makes two names one person."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from khuligan_gui.i18n import _

MAX_PLAYERS = 1_000
MAX_NAME = 64

# Overrides and isolates would turn the rest of a sentence backwards.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Bot(StrEnum):
    NOVICE = "novice"
    REGULAR = "regular"
    MASTER = "master"


class Player(NamedTuple):
    name: str
    bot: Bot | None = None
    # Keys that other programs put in a saved game, as JSON, to be written back.
    foreign: str = ""


def tidy(name: str) -> str:
    """The name on one line, with no control characters or spare spaces."""
    if not name.isprintable():
        name = "".join(" " if _is_control(letter) else letter for letter in name)
    return " ".join(name.split())


def _is_control(letter: str) -> bool:
    return letter in _DIRECTION_MARKS or unicodedata.category(letter) in ("Cc", "Cs")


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
