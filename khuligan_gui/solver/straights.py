"""The chance of a straight in X.

More points never hurt, so whatever a player aims at, the best keep is the likeliest straight.
"""

from functools import cache

from khuligan_gui.core.dice import DICE, FACES, STRAIGHTS, THROWS, Dice

# The rolls that count as a straight, each ascending.
Runs = tuple[Dice, ...]

# Chances are counted in whole ways out of this many, so that equal ones are exactly equal.
_CERTAIN: int = len(FACES) ** (DICE * (THROWS - 1))


def chance_with(dice: Dice, throws_left: int, may_keep: bool, runs: Runs = STRAIGHTS) -> float:
    """With these five dice on the table, and the best keeps from here on."""
    return _ways_with(tuple(sorted(dice)), throws_left, may_keep, runs) / _CERTAIN


def chance_keeping(kept: Dice, throws_left: int, may_keep: bool, runs: Runs = STRAIGHTS) -> float:
    """With these dice kept for the next throw, and the best keep after it."""
    return _ways_keeping(tuple(sorted(kept)), throws_left, may_keep, runs) / _CERTAIN


def _ways_with(dice: Dice, throws_left: int, may_keep: bool, runs: Runs) -> int:
    if dice in runs:
        return _CERTAIN
    if not throws_left:
        return 0
    return _ways_keeping_some(dice if may_keep else (), throws_left, may_keep, runs)


@cache
def _ways_keeping_some(dice: Dice, throws_left: int, may_keep: bool, runs: Runs) -> int:
    fewer = (dice[:n] + dice[n + 1 :] for n in range(len(dice)))
    ways = [_ways_keeping_some(kept, throws_left, may_keep, runs) for kept in fewer]
    if len(dice) < DICE:
        ways.append(_ways_keeping(dice, throws_left, may_keep, runs))
    return max(ways)


@cache
def _ways_keeping(kept: Dice, throws_left: int, may_keep: bool, runs: Runs) -> int:
    """The other dice are let fall one at a time."""
    if len(kept) == DICE:
        return _ways_with(kept, throws_left - 1, may_keep, runs)
    more = (tuple(sorted((*kept, face))) for face in FACES)
    return sum(_ways_keeping(dice, throws_left, may_keep, runs) for dice in more) // len(FACES)
