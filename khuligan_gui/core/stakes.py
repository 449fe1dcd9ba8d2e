"""Payouts in whole chips. They always sum to zero."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

AMOUNTS = range(1, 1_000_000_001)


class Payout(StrEnum):
    POT = "pot"
    DIFFERENCE = "difference"
    LOSER_PAYS = "loser_pays"


class Stakes(NamedTuple):
    kind: Payout
    amount: int

    def payouts(self, totals: Sequence[int], order: Sequence[int]) -> tuple[int, ...]:
        """What each seat wins, or loses if negative."""
        seats = len(totals)
        if self.kind is Payout.DIFFERENCE:
            everyone = sum(totals)
            return tuple(self.amount * (total * seats - everyone) for total in totals)
        if self.kind is Payout.LOSER_PAYS:
            lowest = min(totals)
            losers = totals.count(lowest)
            return tuple(
                self.amount * (losers - seats if total == lowest else losers) for total in totals
            )
        highest = max(totals)
        winners = [seat for seat in order if totals[seat] == highest]
        share, spare = divmod(self.amount * seats, len(winners))
        won = {seat: share + (rank < spare) for rank, seat in enumerate(winners)}
        return tuple(won.get(seat, 0) - self.amount for seat in range(seats))
