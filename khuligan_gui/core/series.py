"""A series: an evening, a match or a tournament, which owns its games and their chips."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from khuligan_gui.core.evening import Tally, transfers
from khuligan_gui.core.people import Person


class SeriesKind(StrEnum):
    EVENING = "evening"
    MATCH = "match"
    TOURNAMENT = "tournament"


class Series(NamedTuple):
    """A game refers to one by `Game.series`. Times are in seconds since 1970."""

    id: str
    kind: SeriesKind = SeriesKind.EVENING
    started: int = 0
    title: str = ""
    # What its kind needs beyond games, as JSON: a tournament's rounds, a match's opponent.
    details: Mapping[str, Any] | None = None


class Account(NamedTuple):
    """One person's line in an evening's table. A bot has one too, but is not in `everyone`."""

    person: Person
    is_bot: bool
    games: int
    wins: int
    points: int
    # Won in this evening's games; negative if lost.
    chips: int
    # Still to collect, after payments and with debts carried in; negative if still to pay.
    owed: int


class Debt(NamedTuple):
    payer: Person
    receiver: Person
    chips: int


class Paid(NamedTuple):
    """A debt that was paid, or moved from one evening to another."""

    debt: Debt
    time: int
    # The other evening, if it was moved: out of this one, or into it.
    carried_to: str = ""
    carried_from: str = ""


class Seat(NamedTuple):
    person: Person
    total: int
    won: bool
    chips: int


class Played(NamedTuple):
    """A game of an evening. An abandoned one has the totals that it had reached, and no chips."""

    game_id: str
    time: int
    seats: tuple[Seat, ...]
    take_backs: int
    # Deleted from the records, so that it cannot be opened. Its chips still count.
    deleted: bool = False


class Evening(NamedTuple):
    """The account of any series. Settling erases nothing: it adds payments."""

    series: Series
    # In the order in which they first sat down.
    people: tuple[Account, ...] = ()
    games: tuple[Played, ...] = ()
    payments: tuple[Paid, ...] = ()
    abandoned: tuple[Played, ...] = ()
    # Who has still to pay whom.
    transfers: tuple[Debt, ...] = ()
    # Whether the table includes games that are known only from a saved game's own table.
    brought_forward: bool = False

    @staticmethod
    def from_table(series_id: str, table: Sequence[Tally]) -> "Evening":
        """As much as a saved game's own table tells."""
        who = {
            tally.name: Person.guest(number)._replace(id=f"name:{tally.name}", name=tally.name)
            for number, tally in enumerate(table)
        }
        return Evening(
            Series(series_id),
            people=tuple(Account(who[t.name], False, *t[1:], t.chips) for t in table),
            transfers=tuple(Debt(who[a], who[b], chips) for a, b, chips in transfers(table)),
            brought_forward=bool(table),
        )

    @property
    def has_chips(self) -> bool:
        seats: Iterable[Seat] = (seat for game in self.games for seat in game.seats)
        return bool(self.payments or self.transfers) or any(seat.chips for seat in seats)

    def transfers_of(self, person_id: str) -> tuple[Debt, ...]:
        """What settles one person who is going home."""
        return tuple(d for d in self.transfers if person_id in (d.payer.id, d.receiver.id))
