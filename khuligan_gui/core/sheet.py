"""One player's column of the scoresheet."""

from typing import NamedTuple

from khuligan_gui.core.dice import ROUNDS, SECTORS, Sector


class Sheet(NamedTuple):
    scores: tuple[int | None, ...] = (None,) * ROUNDS
    total: int = 0

    @property
    def open_sectors(self) -> tuple[Sector, ...]:
        return tuple(sector for sector in SECTORS if self.scores[sector - 1] is None)

    def score(self, sector: Sector) -> int | None:
        return self.scores[sector - 1]

    def scored(self, sector: Sector, points: int) -> "Sheet":
        scores = (*self.scores[: sector - 1], points, *self.scores[sector:])
        return Sheet(scores, self.total + points)
