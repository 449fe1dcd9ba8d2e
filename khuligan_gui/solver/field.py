"""Three players or more: chances against the final totals that best play for points gives."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from khuligan_gui.core.dice import SECTORS
from khuligan_gui.core.sheet import HEAD_STARTS, Sheet
from khuligan_gui.solver.odds import Floats, Open
from khuligan_gui.solver.points import Points

Logs = NDArray[np.int64]

# A tie among k players is worth 1/k, as if each drew a lot between 0 and 1 and the highest won.
# The mean over one's own lot is taken at these points, which is exact for ties of up to 16.
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(8)
_LOTS, _LOT_CHANCES = (_NODES[:, np.newaxis] + 1) / 2, _WEIGHTS / 2

# Logarithms are whole multiples of this, so that their sum is the same in any order: a field
# updated frame by frame equals one built afresh, and the review agrees with the hint.
_LOG_UNIT = 2.0**-42
_NEVER = 1e-300


class Field(NamedTuple):
    """Some players, as the log of the chance to beat them all, at [lot, final total]."""

    points: Points
    logs: Logs

    @staticmethod
    def of(points: Points, sheets: Iterable[Sheet]) -> "Field":
        logs = np.zeros((len(_LOTS), _highest(points) + 1), np.int64)
        for sheet in sheets:
            logs += _logs(points, sheet)
        return Field(points, logs)

    def with_player(self, sheet: Sheet) -> "Field":
        return Field(self.points, self.logs + _logs(self.points, sheet))

    def without(self, sheet: Sheet) -> "Field":
        return Field(self.points, self.logs - _logs(self.points, sheet))

    def shares(self, lowest: int, highest: int) -> Floats:
        """The share of the win that each of these final totals takes against the field."""
        # The floor keeps exp from its slow path for numbers too small to hold.
        logs = np.maximum(self.logs[:, lowest : highest + 1] * _LOG_UNIT, np.log(_NEVER))
        shares: Floats = _LOT_CHANCES @ np.exp(logs)
        return shares

    def chance(self, sheet: Sheet) -> float:
        """For one more player, who also plays for points."""
        to_come = self.points.distributions[sheet.open_sectors]
        return min(1.0, float(to_come @ self.shares(sheet.total, sheet.total + len(to_come) - 1)))


def chances(points: Points, sheets: Iterable[Sheet]) -> tuple[float, ...]:
    """By seat, between frames. They sum to 1."""
    seated = tuple(sheets)
    field = Field.of(points, seated)
    found = {sheet: field.without(sheet).chance(sheet) for sheet in set(seated)}
    everyone = sum(found[sheet] for sheet in seated)
    return tuple(round(found[sheet] / everyone, 15) for sheet in seated)


def _highest(points: Points) -> int:
    """No final total is higher."""
    return points.odds.most[SECTORS] + HEAD_STARTS[-1]


def _logs(points: Points, sheet: Sheet) -> Logs:
    most = _highest(points)
    return _logs_by_margin(points)[sheet.open_sectors][:, most - sheet.total :][:, : most + 1]


@lru_cache(maxsize=2)
def _logs_by_margin(points: Points) -> dict[Open, Logs]:
    """The chance to beat one player, for a final total from far below theirs now to far above."""
    most = _highest(points)
    found = {}
    for open_sectors, to_come in points.distributions.items():
        tie = np.zeros(2 * most + 1)
        tie[most : most + len(to_come)] = to_come
        below = np.concatenate([[0], tie.cumsum()[:-1]])
        logs = np.log(np.clip(below + _LOTS * tie, _NEVER, 1))
        found[open_sectors] = np.rint(logs / _LOG_UNIT).astype(np.int64)
    return found
