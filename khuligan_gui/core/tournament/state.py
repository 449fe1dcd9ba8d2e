"""A tournament as it is kept: its terms, its entrants, and the tables of each round."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from khuligan_gui.core.dice import SECTORS
from khuligan_gui.core.game import Game
from khuligan_gui.core.modes import DiceFrom
from khuligan_gui.core.people import Person
from khuligan_gui.core.rules import CLASSIC, Rules
from khuligan_gui.core.tournament.draw import Draw

ENTRANTS = range(4, 201)
ROUND_COUNTS = range(1, 10)
MAX_TITLE = 64
# A table's winner gets these, whatever its size.
MOST_POINTS = 12
# By seat. None is for someone who did not play to the end.
Totals = tuple[int | None, ...]


class Terms(NamedTuple):
    title: str = ""
    # Before the final.
    rounds: int = 3
    has_final: bool = True
    # For the tables that play on the screen. None if all totals are typed in.
    dice: DiceFrom | None = DiceFrom.CUP
    rules: Rules = CLASSIC

    @property
    def highest_total(self) -> int:
        return sum(self.rules.possible_scores(sector)[-1] for sector in SECTORS)


class Entrant(NamedTuple):
    person: Person
    # Dropped out: their results stand, and they are seated no more.
    is_out: bool = False


class Table(NamedTuple):
    # Numbers of entrants.
    seats: tuple[int, ...]
    # Empty until there is a result.
    totals: Totals = ()
    # The totals were typed in, and stand whatever the game says.
    is_typed: bool = False
    # The id of its game on the screen, and that game itself until it is over.
    game_id: str = ""
    unfinished: Game | None = None

    @property
    def has_begun(self) -> bool:
        return bool(self.totals or self.unfinished)


class Spot(NamedTuple):
    """Where a table is. Both count from 0, and the final is the last round."""

    round: int
    table: int


class Tournament(NamedTuple):
    """Immutable. `course` has the ways in which it goes on, and `standings` its reckoning."""

    id: str
    started: int
    terms: Terms
    # Never reordered or removed, since tables refer to them by number.
    entrants: tuple[Entrant, ...]
    # Those that have been seated.
    rounds: tuple[tuple[Table, ...], ...] = ()
    # The draw for the rounds to come, which holds while the same people play.
    ahead: tuple[Draw, ...] = ()
    # The host has ended it before its last table.
    is_cut_short: bool = False

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(n for n, entrant in enumerate(self.entrants) if not entrant.is_out)

    @property
    def final(self) -> Table | None:
        return self.rounds[-1][0] if self.is_final(len(self.rounds) - 1) else None

    @property
    def awaited(self) -> list[Spot]:
        """The tables that have no result."""
        return [spot for spot, table in self.tables() if not table.totals]

    @property
    def is_over(self) -> bool:
        is_all_seated = len(self.rounds) == self.terms.rounds + self.terms.has_final
        return self.is_cut_short or (is_all_seated and not self.awaited)

    @property
    def has_begun(self) -> bool:
        return any(table.has_begun for _spot, table in self.tables())

    @property
    def is_freshly_seated(self) -> bool:
        """No table of the latest round has begun, so that it can still be seated anew."""
        return bool(self.rounds) and not any(table.has_begun for table in self.rounds[-1])

    def is_final(self, round_number: int) -> bool:
        return round_number == self.terms.rounds

    def tables(self) -> Iterator[tuple[Spot, Table]]:
        for number, tables in enumerate(self.rounds):
            for place, table in enumerate(tables):
                yield Spot(number, place), table

    def at(self, spot: Spot) -> Table:
        return self.rounds[spot.round][spot.table]

    def people_at(self, table: Table) -> list[Person]:
        return [self.entrants[number].person for number in table.seats]

    def spot_of(self, game_id: str) -> Spot | None:
        return next((spot for spot, table in self.tables() if table.game_id == game_id), None)

    def with_table(self, spot: Spot, table: Table) -> "Tournament":
        rounds = list(map(list, self.rounds))
        rounds[spot.round][spot.table] = table
        return self._replace(rounds=tuple(map(tuple, rounds)))


def points_for(totals: Sequence[int | None]) -> list[float]:
    """In proportion to the opponents beaten, a tie counting half. So a seat is worth the same, on
    average, at a table of any size."""

    def points(own: int) -> float:
        beaten = sum(other is None or other < own for other in totals)
        return MOST_POINTS * (beaten + (totals.count(own) - 1) / 2) / (len(totals) - 1)

    return [0 if total is None else points(total) for total in totals]


def totals_of(game: Game) -> Totals:
    position = game.position
    return tuple(None if n in position.left else total for n, total in enumerate(position.totals))
