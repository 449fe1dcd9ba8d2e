"""The records as a CSV file for a spreadsheet: a row for each player of each game."""

import codecs
import csv
import io
from collections.abc import Iterable

from khuligan_gui.i18n import _
from khuligan_gui.storage.records import mark_names
from khuligan_gui.storage.statistics import Result, local_time

# A spreadsheet takes a cell that begins with one of these for a formula.
_FORMULA = tuple("=+-@\t\r＝＋－＠")


def as_csv(results: Iterable[Result], decimal_comma: bool) -> bytes:
    """Excel splits at semicolons wherever the decimal sign is a comma."""
    text = io.StringIO()
    # Every cell is quoted, since a name may hold the separator of some other country.
    writer = csv.writer(text, delimiter=";" if decimal_comma else ",", quoting=csv.QUOTE_ALL)
    figures = (_("Total"), _("Win"), _("Hooligan"), _("Luck"), _("Skill"))
    marks = mark_names()
    writer.writerow((_("Game"), _("Date"), _("Player"), _("Bot"), *figures, *marks.values()))
    numbers: dict[str, int] = {}

    def decimal(value: float | None, sign: int) -> str:
        written = "" if value is None else f"{sign * value:z.2f}"
        return written.replace(".", ",") if decimal_comma else written

    for result in results:
        writer.writerow(
            (
                numbers.setdefault(result.game_id, len(numbers) + 1),
                f"{local_time(result.played):%Y-%m-%d %H:%M}",
                f"'{result.name}" if result.name.startswith(_FORMULA) else result.name,
                result.bot or "",
                *(result.total, result.won, result.hooligans),
                *(decimal(result.luck, 1), decimal(result.lost, -1)),
                *(int(bool(result.marks & mark)) for mark in marks),
            )
        )
    # Without the byte order mark Excel reads it in the local code page.
    return codecs.BOM_UTF8 + text.getvalue().encode()
