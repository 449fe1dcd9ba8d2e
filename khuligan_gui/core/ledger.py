"""The arithmetic of a series: what its games brought each person, and what is still owed."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import NamedTuple

from khuligan_gui.core.evening import Tally, transfers


class Outcome(StrEnum):
    """The values are stored."""

    FINISHED = "finished"
    # Finished once, and then undone.
    REOPENED = "reopened"
    ABANDONED = "abandoned"
    # No game, but the table that a saved game carried of games that are not known here.
    BROUGHT = "brought"


class Paying(IntEnum):
    """How a booking is paid. The values are stored, and of two copies the greater stands."""

    UNKNOWN = 0
    # Settled out of the ledger's sight: in the first release, or on another computer.
    PREPAID = 1
    BY_PAYMENTS = 2


class Entry(NamedTuple):
    """One seat of a booking, or one person's sum. `person` is an id."""

    person: str
    games: int = 0
    wins: int = 0
    points: int = 0
    chips: int = 0
    # The chips as they were when settled out of sight, so that a correction is a new debt.
    prepaid: int = 0


class Booking(NamedTuple):
    """One game in a ledger, under the game's id. It outlives the game's record."""

    id: str
    series: str
    outcome: Outcome
    # When it first ended.
    time: int
    # How many seats had been played in the series before it. No clock can put this wrong.
    depth: int
    entries: tuple[Entry, ...]
    paying: Paying = Paying.UNKNOWN
    take_backs: int = 0
    # Digests of the table before and after it, which chain games that name no series.
    before: str = ""
    after: str = ""
    # The time of its latest move, by which an import chooses between two copies.
    played: int = 0

    @property
    def counts(self) -> bool:
        return self.outcome in (Outcome.FINISHED, Outcome.BROUGHT)

    @property
    def seats_played(self) -> int:
        return sum(entry.games for entry in self.entries)

    def with_paying(self, paying: Paying) -> "Booking":
        is_prepaid = paying is Paying.PREPAID and self.counts
        entries = tuple(entry._replace(prepaid=entry.chips * is_prepaid) for entry in self.entries)
        return self._replace(entries=entries, paying=paying)

    def with_prepaid_of(self, old: "Booking") -> "Booking":
        """For another ending of the same game, or another copy of it."""
        prepaid: Counter[str] = Counter()
        for entry in old.entries:
            prepaid[entry.person] += entry.prepaid
        entries = [entry._replace(prepaid=prepaid.pop(entry.person, 0)) for entry in self.entries]
        entries += (Entry(gone, prepaid=chips) for gone, chips in prepaid.items() if chips)
        return self._replace(entries=tuple(entries), paying=old.paying)

    def paid_like(self, other: "Booking") -> "Booking":
        """Of two copies, the one that knows more of the paying tells it."""
        return self.with_prepaid_of(other) if other.paying > self.paying else self


class Payment(NamedTuple):
    id: str
    series: str
    time: int
    depth: int
    payer: str
    receiver: str
    chips: int
    # If nothing changed hands: the series in which the debt is owed instead.
    carried_to: str = ""


class Ledger(NamedTuple):
    """What is owed is the bookings' chips less the payments. Both are in order of time."""

    series: str
    bookings: tuple[Booking, ...] = ()
    payments: tuple[Payment, ...] = ()

    def in_force(self) -> "Ledger":
        """Nothing counts twice: a table brought forward stands for the games and payments that
        it sums up, until all those games are known and stand for themselves."""
        games = tuple(b for b in self.bookings if b.outcome is not Outcome.BROUGHT)
        tables = [b for b in self.bookings if b.outcome is Outcome.BROUGHT]
        if not tables:
            return self
        table = max(tables, key=lambda booking: (booking.depth, booking.time))
        summed_up = [b for b in games if b.depth < table.depth and b.time <= table.time]
        paid = [p for p in self.payments if _is_before(p, table, self.series)]
        if (summed_up or paid) and sum(b.seats_played for b in summed_up) >= table.depth:
            return self._replace(bookings=games)
        ids = {b.id for b in summed_up if b.outcome is not Outcome.ABANDONED}
        later = (booking for booking in games if booking.id not in ids)
        payments = tuple(p for p in self.payments if not _is_before(p, table, self.series))
        return Ledger(self.series, (table, *later), payments)

    @property
    def depth(self) -> int:
        return sum(booking.seats_played for booking in self.bookings)

    def table(self) -> dict[str, Entry]:
        """Each person's games, wins, points and chips."""
        sums: dict[str, list[int]] = {}
        for booking in self.bookings:
            for person, *figures in booking.entries if booking.counts else ():
                old = sums.get(person)
                sums[person] = list(map(int.__add__, old, figures)) if old else figures
        return {person: Entry(person, *figures) for person, figures in sums.items()}

    def owed(self) -> Counter[str]:
        """What each person has still to collect, or to pay if negative."""
        owed: Counter[str] = Counter()
        for booking in self.bookings:
            _book(owed, booking)
        for payment in self.payments:
            self._pay(owed, payment)
        return owed

    def is_settled(self, game_id: str) -> bool:
        """Whether payments have cleared every debt, at some time since that game ended."""
        owed: Counter[str] = Counter()
        waiting = sorted(self.payments, key=lambda payment: -payment.depth)
        depth, has_ended = 0, False
        played = [b for b in self.bookings if b.outcome is not Outcome.ABANDONED]
        for booking in played:
            _book(owed, booking)
            depth += booking.seats_played
            has_ended |= booking.id == game_id and booking.counts
            was_paid = booking.paying is Paying.PREPAID
            while waiting and (waiting[-1].depth <= depth or booking is played[-1]):
                was_paid |= waiting[-1].series == self.series
                self._pay(owed, waiting.pop())
            if has_ended and was_paid and not any(owed.values()):
                return True
        return False

    def debts(self) -> list[tuple[str, str, int]]:
        """Payer, receiver and chips, in the fewest transfers."""
        balances = (Tally(person, chips=chips) for person, chips in sorted(self.owed().items()))
        return list(transfers(balances))

    def _pay(self, owed: Counter[str], payment: Payment) -> None:
        chips = payment.chips if payment.series == self.series else -payment.chips
        owed[payment.payer] += chips
        owed[payment.receiver] -= chips


def depth_of(table: Iterable[Tally]) -> int:
    return sum(tally.games for tally in table)


def _book(owed: Counter[str], booking: Booking) -> None:
    counts = booking.counts
    for entry in booking.entries:
        owed[entry.person] += entry.chips * counts - entry.prepaid


def _is_before(payment: Payment, table: Booking, series: str) -> bool:
    # A debt that was carried in has its depth in the series that it left.
    depth = payment.depth if payment.series == series else table.depth
    return (depth, payment.time) < (table.depth, table.time)
