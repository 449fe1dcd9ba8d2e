"""Dice and sectors."""

from enum import IntEnum

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
DICE = 5
THROWS = 3
STRAIGHTS = ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6))
# 3-4-5-6-1, by a house rule.
ROUND_STRAIGHT = (1, 3, 4, 5, 6)


class Sector(IntEnum):
    """A row of the scoresheet. A number sector equals its face."""

    ONE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    X = 7

    @property
    def label(self) -> str:
        return "X" if self is Sector.X else str(self.value)


SECTORS = tuple(Sector)
ROUNDS = len(SECTORS)


def is_straight(dice: Dice) -> bool:
    return tuple(sorted(dice)) in STRAIGHTS


def without(dice: Dice, taken: Dice) -> Dice:
    """What is left of the dice; ValueError if one of those taken is not among them."""
    left = list(dice)
    for face in taken:
        left.remove(face)
    return tuple(left)


def spelled(dice: Dice) -> str:
    return " ".join(map(str, dice))
