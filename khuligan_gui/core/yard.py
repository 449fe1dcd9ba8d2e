"""The yard's ladder of fictional opponents, its stars, and what they earn."""

from collections.abc import Mapping, Set
from enum import StrEnum
from typing import NamedTuple

from khuligan_gui.core.players import Bot, Player

# By `Player.character`, weakest first as measured, each with the nearest level.
LADDER = {
    "kid": Bot.NOVICE,
    "sailor": Bot.NOVICE,
    "granny": Bot.NOVICE,
    "janitor": Bot.NOVICE,
    "poet": Bot.NOVICE,
    "bookkeeper": Bot.REGULAR,
    "driver": Bot.REGULAR,
    "professor": Bot.MASTER,
}


class Star(StrEnum):
    """Each opponent has one of each to give. The values are stored."""

    WIN = "win"
    SOUND = "sound"
    SHARP = "sharp"


# The accuracy over a match, won or lost, that earns a star.
ACCURACY = {Star.SOUND: 80, Star.SHARP: 95}
ALL_STARS = len(LADDER) * len(Star)


class Prize(NamedTuple):
    is_table: bool
    # Of the table or of the set of dice.
    key: str
    stars: int


PRIZES = (
    Prize(False, "oak", 1),
    Prize(True, "yard", 3),
    Prize(False, "ruby", 6),
    Prize(False, "jade", 9),
    Prize(True, "club", 12),
    Prize(False, "amber", 16),
    Prize(False, "ebony", 20),
)


class Climb(NamedTuple):
    """One person's stars, by opponent. Any star opens the next rung."""

    stars: Mapping[str, Set[Star]] = {}

    def stars_from(self, character: str) -> Set[Star]:
        return self.stars.get(character, frozenset())

    @property
    def star_count(self) -> int:
        return sum(map(len, self.stars.values()))

    @property
    def rung(self) -> int:
        """The highest that is open, from 0."""
        passed = (rung + 1 for rung, character in enumerate(LADDER) if self.stars_from(character))
        return min(len(LADDER) - 1, max(passed, default=0))

    @property
    def next_opponent(self) -> str:
        return list(LADDER)[self.rung]

    def is_open(self, character: str) -> bool:
        return list(LADDER).index(character) <= self.rung


def character_of(player: Player) -> str:
    """Empty for a person, a plain bot, or an opponent from another release."""
    return player.character if player.bot and player.character in LADDER else ""
