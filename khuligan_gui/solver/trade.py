"""Both sides of a choice: what it brings now, and what it costs later. It does not load numpy."""

from typing import NamedTuple

from khuligan_gui.core.moves import Choice
from khuligan_gui.solver.findings import Advice


class Trade(NamedTuple):
    """In points, to one decimal place, rounded so that now - cost = gain."""

    now: float
    # What the sector would add if it were saved; for a new throw, that of the sector it leads to.
    cost: float
    # Two choices differ in it as they do in the expected final total.
    gain: float


def trades(advice: Advice) -> dict[Choice, Trade]:
    """Empty unless there are sectors to choose between: only then can one be saved."""
    declared = [option for option in advice.options if option.later_points is not None]
    if len(declared) < 2:
        return {}
    any_one = declared[0]
    before_throw = any_one.points - any_one.frame_points + (any_one.later_points or 0)
    found = {}
    for option in advice.options:
        gain = option.points - before_throw
        cost, gain = round(option.frame_points - gain, 1), round(gain, 1)
        found[option.choice] = Trade(round(cost + gain, 1), cost, gain)
    return found
