"""The house rules, in one table. The defaults are the game named Classic."""

from collections.abc import Sequence
from typing import NamedTuple

from khuligan_gui.core._grown import grown
from khuligan_gui.core.dice import DICE, ROUND_STRAIGHT, STRAIGHTS, THROWS, Dice, Sector

OPENINGS = ("throw", "seated")
HOOLIGAN_POINTS = range(1, 101)
SWITCH = (True, False)


@grown(released=5)
class Rules(NamedTuple):
    opening: str = "throw"
    late_declaration: bool = True
    bonus_throws: bool = True
    hooligan_keep: bool = True
    hooligan_points: int = 20
    round_straight: bool = False
    served_bonus: int = 0

    @property
    def straights(self) -> tuple[Dice, ...]:
        return (*STRAIGHTS, ROUND_STRAIGHT) if self.round_straight else STRAIGHTS

    def points_for(self, sector: int, hits: int) -> int:
        """In a number sector."""
        return sector * hits

    def possible_scores(self, sector: Sector) -> tuple[int, ...]:
        """Every score that a frame in that sector can end with, ascending."""
        if sector is Sector.X:
            plain = self.hooligan_points
            return tuple(sorted({0, plain, plain + self.served_bonus}))
        most_hits = DICE * THROWS if self.bonus_throws else DICE
        return tuple(self.points_for(sector, hits) for hits in range(most_hits + 1))

    def nearest_scores(self, sector: Sector, points: int) -> tuple[int, ...]:
        """The possible scores just under and just over these points."""
        possible = self.possible_scores(sector)
        under, over = [n for n in possible if n < points], [n for n in possible if n > points]
        return (*under[-1:], *over[:1])


CLASSIC = Rules()


class HouseRule(NamedTuple):
    """What the saved game, the settings and the setup screen need to know of one rule."""

    key: str
    # Words, SWITCH, or a range of whole numbers.
    allowed: Sequence[str] | Sequence[int]
    # The version of the saved game that first had it.
    since: int = 1

    @property
    def default(self) -> str | int:
        value: str | int = getattr(CLASSIC, self.key)
        return value


HOUSE_RULES = (
    HouseRule("opening", OPENINGS),
    HouseRule("late_declaration", SWITCH),
    HouseRule("bonus_throws", SWITCH),
    HouseRule("hooligan_keep", SWITCH),
    HouseRule("hooligan_points", HOOLIGAN_POINTS),
    HouseRule("round_straight", SWITCH, since=2),
    HouseRule("served_bonus", range(101), since=2),
)


def departures(rules: Rules) -> tuple[HouseRule, ...]:
    """The rules that are not as in Classic."""
    return tuple(rule for rule in HOUSE_RULES if getattr(rules, rule.key) != rule.default)
