"""The house rules. The defaults are the game named Classic."""

from typing import NamedTuple

OPENINGS = ("throw", "seated")
HOOLIGAN_POINTS = range(1, 101)


class Rules(NamedTuple):
    opening: str = "throw"
    late_declaration: bool = True
    bonus_throws: bool = True
    hooligan_keep: bool = True
    hooligan_points: int = 20


CLASSIC = Rules()
