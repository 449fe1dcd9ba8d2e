"""A tournament on paper: the seating, the table sheets and the results."""

from khuligan_gui.core.dice import SECTORS
from khuligan_gui.core.people import Person
from khuligan_gui.core.players import person
from khuligan_gui.core.tournament.standings import Line, standings
from khuligan_gui.core.tournament.state import Spot, Tournament
from khuligan_gui.i18n import _, pgettext
from khuligan_gui.wording import terms
from khuligan_gui.wording import tournament as said
from khuligan_gui.wording.document import Block, Document, Heading, PageBreak, Prose, Table
from khuligan_gui.wording.paper import sector_cell

_SHEETS_TO_A_PAGE = 2
# With more rounds than this, their columns are headed by numbers alone.
_NAMED_ROUNDS = 4


def by_name(tournament: Tournament, number: int) -> list[tuple[Person, int]]:
    """Everyone in a round, in alphabetical order, with the number on their table."""
    seated = (
        (someone, place)
        for place, table in enumerate(tournament.rounds[number], 1)
        for someone in tournament.people_at(table)
    )
    return sorted(seated, key=lambda pair: person(pair[0].name))


def seating(tournament: Tournament, number: int, date: str) -> Document:
    tables = [
        [str(place), said.company(tournament, table)]
        for place, table in enumerate(tournament.rounds[number], 1)
    ]
    names = [[str(place), someone.name] for someone, place in by_name(tournament, number)]
    blocks: list[Block] = [
        Heading(_("{round}: seating").format(round=said.round_name(tournament, number))),
        Table([[_("Table"), _("Players")], *tables], (1,), bold_columns=(0,)),
    ]
    if tables[1:]:
        blocks += [
            Heading(_("Find your table")),
            Table([[_("Table"), _("Name")], *names], (1,), bold_columns=(0,)),
        ]
    return Document(said.title(tournament.terms.title), blocks, date)


def table_sheets(tournament: Tournament, number: int, date: str) -> Document:
    blocks: list[Block] = []
    labels = [*map(sector_cell, SECTORS), _("Total")]
    house_rules = terms.house_rules(tournament.terms.rules)
    for place, table in enumerate(tournament.rounds[number]):
        if place and not place % _SHEETS_TO_A_PAGE:
            blocks.append(PageBreak())
        names = [someone.name for someone in tournament.people_at(table)]
        rows = [[_("Sector"), *names], *([label, *[""] * len(names)] for label in labels)]
        blocks += [
            Heading(said.spot_name(tournament, Spot(number, place))),
            Table(rows, (), is_sheet=True, bold_rows=(len(labels),)),
            *([Prose(house_rules)] if house_rules else []),
        ]
    return Document(said.title(tournament.terms.title), blocks, date)


def results(tournament: Tournament, date: str) -> Document:
    lines, final = standings(tournament), tournament.final
    rounds = range(min(len(tournament.rounds), tournament.terms.rounds))
    has_final = bool(final and final.totals)
    headings = [
        *(_("Place"), _("Name")),
        *(str(n + 1) if rounds[_NAMED_ROUNDS:] else said.round_name(tournament, n) for n in rounds),
        *(pgettext("tournament", "Points"), _("Sum of totals"), pgettext("total", "Best")),
        *([_("The final")] if has_final else []),
    ]

    def row(line: Line) -> list[str]:
        name = line.person.name
        return [
            str(line.place),
            _("{name} (out)").format(name=name) if line.is_out else name,
            *map(said.figure, line.by_round),
            *(said.figure(line.points), str(line.total), str(line.best)),
            *([said.total(line.final) if line.is_finalist else ""] if has_final else []),
        ]

    first = [n for n, line in enumerate(lines, 1) if line.place == 1 and tournament.is_over]
    notes = [*said.reckoning(tournament.terms), terms.house_rules(tournament.terms.rules)]
    blocks: list[Block] = [
        Heading(said.outcome(tournament)),
        Table([headings, *map(row, lines)], (1,), bold_rows=first, bold_columns=(2 + len(rounds),)),
        *map(Prose, filter(None, notes)),
    ]
    return Document(said.title(tournament.terms.title), blocks, date)
