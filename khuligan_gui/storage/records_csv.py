"""The records as a CSV file for a spreadsheet: a row for each player of each game."""

import codecs
import csv
import io
from collections import defaultdict
from collections.abc import Iterable
from itertools import count

from khuligan_gui.core.dice import SECTORS
from khuligan_gui.i18n import _
from khuligan_gui.storage.records import all_mark_names, mark_names
from khuligan_gui.storage.statistics import Line, Result, local_time

# A spreadsheet takes a cell that begins with one of these for a formula.
_FORMULA = tuple("=+-@\t\r＝＋－＠")


def as_csv(results: Iterable[Result], decimal_comma: bool) -> bytes:
    """Totals, luck and marks alone."""
    marks, numbers = mark_names(), _numbering()
    rows = (
        (*_cells(result, numbers[result.game_id], decimal_comma), *_marked(result, marks))
        for result in results
    )
    return _written((*_headings(), *marks.values()), rows, decimal_comma)


def full_csv(lines: Iterable[Line], decimal_comma: bool) -> bytes:
    """With places, sectors and chips too. Games and evenings are numbered from 1."""
    marks, games, evenings = all_mark_names(), _numbering(), _numbering()
    sectors = (_("Sector {sector}").format(sector=sector.label) for sector in SECTORS)
    more = (_("Place"), *sectors, _("Head start"), _("Chips"), _("Left the game"), _("Evening"))
    rows = (
        (
            *_cells(line.result, games[line.result.game_id], decimal_comma),
            *(line.place, *line.scores, line.head_start, line.chips),
            *(int(line.place is None), evenings[line.series]),
            *_marked(line.result, marks),
        )
        for line in lines
    )
    return _written((*_headings(), *more, *marks.values()), rows, decimal_comma)


def _numbering() -> dict[str, int]:
    return defaultdict(count(1).__next__)


def _headings() -> tuple[str, ...]:
    figures = (_("Total"), _("Win"), _("Hooligan"), _("Luck"), _("Skill"))
    return (_("Game"), _("Date"), _("Player"), _("Bot"), *figures)


def _cells(result: Result, number: int, decimal_comma: bool) -> tuple[object, ...]:
    def decimal(value: float | None, sign: int) -> str:
        written = "" if value is None else f"{sign * value:z.2f}"
        return written.replace(".", ",") if decimal_comma else written

    return (
        number,
        f"{local_time(result.played):%Y-%m-%d %H:%M}",
        f"'{result.name}" if result.name.startswith(_FORMULA) else result.name,
        result.bot or "",
        *(result.total, result.won, result.hooligans),
        *(decimal(result.luck, 1), decimal(result.lost, -1)),
    )


def _marked(result: Result, marks: Iterable[int]) -> list[int]:
    return [int(bool(result.marks & mark)) for mark in marks]


def _written(
    headings: Iterable[str], rows: Iterable[Iterable[object]], decimal_comma: bool
) -> bytes:
    """Excel splits at semicolons wherever the decimal sign is a comma."""
    text = io.StringIO()
    # Every cell is quoted, since a name may hold the separator of some other country.
    writer = csv.writer(text, delimiter=";" if decimal_comma else ",", quoting=csv.QUOTE_ALL)
    writer.writerow(headings)
    writer.writerows(rows)
    # Without the byte order mark Excel reads it in the local code page.
    return codecs.BOM_UTF8 + text.getvalue().encode()
