"""What is said about a tournament."""

from khuligan_gui.core.tournament.draw import SMALLEST_TABLE, table_sizes
from khuligan_gui.core.tournament.standings import standings
from khuligan_gui.core.tournament.state import Spot, Table, Terms, Tournament, points_for
from khuligan_gui.i18n import _, ngettext, pgettext
from khuligan_gui.wording.names import isolated
from khuligan_gui.wording.numbers import decimal
from khuligan_gui.wording.terms import listed

# In place of a total or of points.
NONE = "—"


def title(given: str) -> str:
    return given or _("Tournament")


def round_name(tournament: Tournament, number: int) -> str:
    if tournament.is_final(number):
        return _("The final")
    return pgettext("tournament", "Round {number}").format(number=number + 1)


def table_name(tournament: Tournament, spot: Spot) -> str:
    if tournament.is_final(spot.round):
        return _("The final table")
    return _("Table {number}").format(number=spot.table + 1)


def spot_name(tournament: Tournament, spot: Spot) -> str:
    if tournament.is_final(spot.round):
        return _("The final table")
    return _("Round {round}, table {table}").format(round=spot.round + 1, table=spot.table + 1)


def figure(points: float | None) -> str:
    """Only a tie at a table of five gives a half."""
    return NONE if points is None else decimal(points, int(points % 1 > 0))


def total(value: int | None) -> str:
    return NONE if value is None else str(value)


def earned(tournament: Tournament, spot: Spot) -> list[str]:
    """The points of each seat, once there is a result. The final gives places instead."""
    table = tournament.at(spot)
    if not table.totals:
        return [""] * len(table.seats)
    if tournament.is_final(spot.round):
        places = {line.entrant: line.place for line in standings(tournament)}
        return [_("place {place}").format(place=places[who]) for who in table.seats]
    return [gain(points) for points in points_for(table.totals)]


def gain(points: float) -> str:
    return f"+{figure(points)}" if points else "0"


def company(tournament: Tournament, table: Table) -> str:
    return listed([isolated(person.name) for person in tournament.people_at(table)])


def entrant_count(count: int) -> str:
    return ngettext("{count} entrant", "{count} entrants", count).format(count=count)


def tables_for(count: int) -> str:
    sizes = table_sizes(count)
    if sum(sizes) == max(sizes, default=0):
        return _("all at one table")
    threes = sizes.count(SMALLEST_TABLE)
    fours = len(sizes) - threes
    parts = (
        fours and ngettext("{count} table of four", "{count} tables of four", fours),
        threes and ngettext("{count} table of three", "{count} tables of three", threes),
    )
    counted = zip(parts, (fours, threes), strict=True)
    return listed([part.format(count=number) for part, number in counted if part])


def stage(tournament: Tournament) -> str:
    """How far it has gone."""
    awaited = tournament.awaited
    number = awaited[0].round if awaited else len(tournament.rounds) - 1
    if tournament.is_over:
        return pgettext("tournament", "Over")
    if tournament.is_final(number):
        return _("The final")
    text = pgettext("tournament", "Round {round} of {rounds}")
    return text.format(round=number + 1, rounds=tournament.terms.rounds)


def first_place(tournament: Tournament) -> str:
    names = [isolated(line.person.name) for line in standings(tournament) if line.place == 1]
    if names[3:]:
        return _("{names} and {count} more").format(
            names=", ".join(names[:2]), count=len(names) - 2
        )
    return listed(names) if names else NONE


def outcome(tournament: Tournament) -> str:
    if tournament.is_over:
        return _("First place: {names}").format(names=first_place(tournament))
    return stage(tournament)


def door_note(latest: Tournament | None) -> str:
    if latest and not latest.is_over:
        return _("under way · {stage}").format(stage=stage(latest))
    return _("for 4 to 200 people")


def reckoning(terms: Terms) -> list[str]:
    """How points are given, and how ties are broken."""
    points = _(
        "Points by place: 12, 8, 4, 0 at a table of four; 12, 6, 0 at a table of three; "
        "12, 9, 6, 3, 0 at a table of five. Equal totals share them. A missed round gives none."
    )
    ties = _(
        "On equal points, the greater sum of totals stands higher, and then the best single "
        "total. Those still equal share the place."
    )
    final = _(
        "The best four play the final, which gives them the first places. A lot decides between "
        "equals for its last seat, and a tie in it goes to whoever stood higher before."
    )
    return [points, ties, final] if terms.has_final else [points, ties]
