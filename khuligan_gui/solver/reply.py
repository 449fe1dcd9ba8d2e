"""The best reply to a field of players."""

from itertools import combinations

import numpy as np

from khuligan_gui.core.sheet import Sheet
from khuligan_gui.solver.field import Field
from khuligan_gui.solver.odds import Floats, Odds, Open, closing
from khuligan_gui.solver.plan import Plan
from khuligan_gui.solver.sweep import frame_worth

# A review needs a reply for every frame. At a larger table it would take too long to plan the
# later frames as well, so they are taken to be played for points.
PLANNED_SEATS = 50


def reply(others: Field, sheet: Sheet, seats: int) -> Plan:
    odds, own = others.points.odds, sheet.open_sectors
    shares = others.shares(sheet.total, sheet.total + odds.most[own])
    planned = _playing_to_win(odds, own, shares) if seats <= PLANNED_SEATS else None
    payoffs = np.zeros(odds.size)
    for sector in own:
        rest = closing(sector, own)
        by_gain = (
            planned[rest] if planned else np.correlate(shares, others.points.distributions[rest])
        )
        payoffs[odds.endings_of[sector]] = by_gain[odds.points_of[sector]]
    return Plan(odds, own, payoffs)


def _playing_to_win(odds: Odds, own: Open, shares: Floats) -> dict[Open, Floats]:
    """The chance to win with some of the sectors left, by the points gained in the rest."""
    chances: dict[Open, Floats] = {(): shares}
    for size in range(1, len(own)):
        for left in combinations(own, size):
            gains = np.arange(len(shares) - odds.most[left])
            payoffs = [
                chances[closing(sector, left)][odds.points_of[sector][:, np.newaxis] + gains]
                for sector in left
            ]
            chances[left] = frame_worth(odds, left, payoffs)
    return chances
