"""Two players who both play to win: the exact chances, a tie counting half.

Between frames all that matters is each player's open sectors and the mover's lead.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from khuligan_gui.core.dice import ROUNDS, SECTORS, Sector
from khuligan_gui.core.opening import Opening
from khuligan_gui.core.position import Position
from khuligan_gui.core.sheet import Sheet
from khuligan_gui.solver.odds import (
    OPEN_BY_SIZE,
    ROLL_CHANCES,
    ROLLS,
    Floats,
    Indices,
    Odds,
    Open,
    closing,
)
from khuligan_gui.solver.plan import Plan
from khuligan_gui.solver.sweep import frame_worth

_PLACE = {sectors: place for size in OPEN_BY_SIZE for place, sectors in enumerate(size)}
_OTHERS_AT_ONCE = 7


class Duel:
    def __init__(self, odds: Odds) -> None:
        self.odds = odds
        # By the frames left to both: the mover's chance at [mover's sectors, other's, lead], and
        # the index of a lead of 0. The first lead is lost for certain and the last is won.
        self._tables: list[tuple[Floats, int]] = [(np.array([[[0, 0.5, 1]]]), 1)]
        for frames_left in range(1, 2 * ROUNDS + 1):
            self._tables.append(self._solve(frames_left))

    @property
    def starters_chance(self) -> float:
        return self._starting(0)

    def _starting(self, lead: int) -> float:
        table, level = self._tables[-1]
        return float(table[_PLACE[SECTORS], _PLACE[SECTORS], level + lead])

    def chances(self, position: Position) -> tuple[float, float]:
        """For the two at the table, by seat, wherever they take frames in turn."""
        first, second = position.at_table
        is_first = position.seat == first
        mover, other = (
            position.sheets[position.seat],
            position.sheets[second if is_first else first],
        )
        if position.in_opening:
            starts, lead = _chance_to_start(position.opening), mover.total - other.total
            chance = starts * self._starting(lead) + (1 - starts) * (1 - self._starting(-lead))
        elif position.finished:
            chance = float(np.sign(mover.total - other.total) + 1) / 2
        else:
            chance = min(1.0, max(0.0, self.plan(mover, other).worth(position.frame)))
        return (chance, 1 - chance) if is_first else (1 - chance, chance)

    def plan(self, mover: Sheet, other: Sheet) -> Plan:
        own, others = mover.open_sectors, other.open_sectors
        payoffs = np.zeros(self.odds.size)
        for sector in own:
            leads = mover.total - other.total + self.odds.points_of[sector]
            [chances] = self._after_frame(closing(sector, own), [others], leads)
            payoffs[self.odds.endings_of[sector]] = chances
        return Plan(self.odds, own, payoffs)

    def _after_frame(self, own: Open, others: Sequence[Open], leads: Indices) -> Floats:
        """The chance of the player who has just moved, at [other's sectors, lead]."""
        table, level = self._tables[len(own) + len(others[0])]
        return 1 - table[_places(others), _PLACE[own]].take(level - leads, axis=1, mode="clip")

    def _solve(self, frames_left: int) -> tuple[Floats, int]:
        others_size = frames_left // 2
        movers, others = OPEN_BY_SIZE[frames_left - others_size], OPEN_BY_SIZE[others_size]
        level = max(self.odds.most[sectors] for sectors in movers) + 1
        safe = max(self.odds.most[sectors] for sectors in others) + 1
        table = np.zeros((len(movers), len(others), level + safe + 1))
        # Those with about as much to come go together: beyond that much, a lead is safe.
        ranked = sorted(others, key=self.odds.most.__getitem__)
        parts = [ranked[n : n + _OTHERS_AT_ONCE] for n in range(0, len(ranked), _OTHERS_AT_ONCE)]
        for (place, own), part in product(enumerate(movers), parts):
            lowest, highest = -self.odds.most[own], self.odds.most[part[-1]]
            payoffs = [self._payoffs(s, own, part, lowest, highest) for s in own]
            worth = self._frame_worth(frames_left, own, payoffs).reshape(len(part), -1)
            table[place, _places(part), level + lowest : level + highest + 1] = worth
            table[place, _places(part), level + highest + 1 :] = 1
        return table, level

    def _payoffs(
        self, sector: Sector, own: Open, others: Sequence[Open], lowest: int, highest: int
    ) -> Floats:
        """For each ending of the sector, a row over the other's sectors and the leads."""
        points, count = self.odds.points_of[sector], highest - lowest + 1
        leads = np.arange(lowest, highest + points[-1] + 1)
        after = self._after_frame(closing(sector, own), others, leads)
        # Hits are evenly spaced, and a stride copies nothing.
        by_points = points if sector is Sector.X else slice(None, None, sector)
        shifted = sliding_window_view(after, count, axis=1)[:, by_points]
        return shifted.swapaxes(0, 1).reshape(len(points), -1)

    def _frame_worth(self, frames_left: int, own: Open, payoffs: Sequence[Floats]) -> Floats:
        """How the mover plays: to win. A subclass may give one of the two another policy."""
        return frame_worth(self.odds, own, payoffs)


def _places(sets: Sequence[Open]) -> list[int]:
    return [_PLACE[sectors] for sectors in sets]


def _chance_to_start(opening: Opening) -> float:
    """For the seat that throws next. After equal sums both throw again, with even chances."""
    return _chance_to_beat(opening.sums[opening.contenders[0]]) if opening.thrown else 0.5


@cache
def _chance_to_beat(rival: int) -> float:
    sums = np.array([sum(roll) for roll in ROLLS])
    return float(ROLL_CHANCES @ (np.sign(sums - rival) + 1)) / 2


# A table takes tens of megabytes: one for the game in play, one for a game under review.
duel_for = lru_cache(maxsize=2)(Duel)
