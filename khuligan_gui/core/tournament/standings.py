"""Who leads a tournament."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from khuligan_gui.core.people import Person
from khuligan_gui.core.tournament.draw import USUAL_TABLE
from khuligan_gui.core.tournament.state import Spot, Tournament, points_for


class Line(NamedTuple):
    entrant: int
    person: Person
    is_out: bool
    # The points of each round before the final; None where they have no result.
    by_round: tuple[float | None, ...]
    # The sum of their totals in those rounds, and the best of them.
    total: int
    best: int
    place: int = 0
    is_finalist: bool = False
    # Their total at the final table.
    final: int | None = None

    @property
    def points(self) -> float:
        return sum(filter(None, self.by_round))

    @property
    def merit(self) -> tuple[float, int, int]:
        """The points, and then the tie-breaks."""
        return self.points, self.total, self.best


def standings(tournament: Tournament) -> list[Line]:
    """Best first. A final that has been played gives the first places; a tie in it goes to the
    one who stood higher before. Those who are equal in everything share a place."""
    lines, final = _qualifying(tournament), tournament.final
    seats = final.seats if final else ()
    totals = dict(zip(seats, final.totals if final else (), strict=False))

    def merit(line: Line) -> tuple[float, ...]:
        return (line.entrant in totals, -1 if line.final is None else line.final, *line.merit)

    marked = (
        line._replace(is_finalist=line.entrant in seats, final=totals.get(line.entrant))
        for line in lines
    )
    return _placed(list(marked), merit)


def finalists(tournament: Tournament) -> tuple[int, ...]:
    """The best four who have not dropped out."""
    return tuple(line.entrant for line in _qualifying(tournament) if not line.is_out)[:USUAL_TABLE]


def winners(tournament: Tournament, spot: Spot) -> list[int]:
    """The entrants who won at that table. In the final, a tie is broken."""
    table = tournament.at(spot)
    if table.totals and tournament.is_final(spot.round):
        return [line.entrant for line in standings(tournament) if line.place == 1]
    best = max((total or 0 for total in table.totals), default=0)
    return [who for who, total in zip(table.seats, table.totals, strict=False) if total == best]


def _qualifying(tournament: Tournament) -> list[Line]:
    rounds = tournament.rounds[: tournament.terms.rounds]
    points: list[list[float | None]] = [[None] * len(rounds) for _each in tournament.entrants]
    totals: list[list[int]] = [[] for _each in tournament.entrants]
    for number, tables in enumerate(rounds):
        for table in tables:
            results = zip(table.seats, table.totals, points_for(table.totals), strict=False)
            for who, total, earned in results:
                points[who][number] = earned
                totals[who].append(total or 0)
    seated = {who for _spot, table in tournament.tables() for who in table.seats}
    lines = [
        Line(n, person, is_out, tuple(points[n]), sum(totals[n]), max(totals[n], default=0))
        for n, (person, is_out) in enumerate(tournament.entrants)
        if n in seated or not is_out
    ]
    # The lot, which is the same whenever it is drawn, orders those who are equal in everything.
    lot = Random(tournament.id)
    lots = [lot.random() for _each in tournament.entrants]
    return _placed(sorted(lines, key=lambda line: lots[line.entrant]), lambda line: line.merit)


def _placed(lines: Sequence[Line], merit: Callable[[Line], tuple[float, ...]]) -> list[Line]:
    places: dict[tuple[float, ...], int] = {}
    return [
        line._replace(place=places.setdefault(merit(line), rank))
        for rank, line in enumerate(sorted(lines, key=merit, reverse=True), 1)
    ]
