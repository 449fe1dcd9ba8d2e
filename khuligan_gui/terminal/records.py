"""What --records, --export and --import do and print."""

import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from khuligan_gui.core.players import person, tidy
from khuligan_gui.i18n import _
from khuligan_gui.storage import statistics
from khuligan_gui.storage.errors import Damage, OnProgress, StorageError
from khuligan_gui.storage.exchange.exporting import write_export
from khuligan_gui.storage.exchange.importing import read_export
from khuligan_gui.storage.exchange.lines import Counts
from khuligan_gui.storage.folders import data_folder
from khuligan_gui.storage.records import Records
from khuligan_gui.terminal.progress import progress_bar
from khuligan_gui.terminal.reports import Refusal, Report
from khuligan_gui.wording import sheets
from khuligan_gui.wording.numbers import chips, decimal

_NO_FIGURE = "—"


def report(arguments: Namespace) -> Report:
    """Damage is told on standard error, and in the JSON too, whether or not the command works."""
    path = arguments.export or arguments.merge
    damage: list[Damage] = []
    try:
        records = Records(data_folder())
        damage = records.damage
        if records.is_old:
            with progress_bar(_("Upgrading the records")) as show:
                records.upgrade(show)
        if arguments.records:
            found = _people(records)
        elif arguments.export:
            text = _("Games written: {games}. People written: {people}.")
            found = _counted(write_export, records, path, text)
        else:
            text = _("Games added: {games}. People added: {people}.")
            found = _counted(read_export, records, path, text)
    except StorageError as error:
        if arguments.records:
            text = _("The records could not be read: {cause}.")
        elif arguments.export:
            text = _("Cannot export to “{file}”: {cause}.")
        else:
            text = _("Cannot import “{file}”: {cause}.")
        raise Refusal(text.format(file=tidy(str(path)), cause=error)) from error
    finally:
        for each in damage:
            print(f"khuligan: {_damage_text(each, records)}", file=sys.stderr)
    causes = {"damage": [each.cause for each in damage]} if damage else {}
    return found._replace(json=found.json | causes)


def _damage_text(damage: Damage, records: Records) -> str:
    text = _("Not all of the records could be read: {cause}.").format(cause=damage.cause)
    kept = _("The file is kept as “{file}”.").format(file=tidy(str(damage.path)))
    return text if damage.path == records.path else f"{text} {kept}"


def _people(records: Records) -> Report:
    records.check()
    careers = sorted(statistics.careers(records), key=lambda career: person(career.name))
    games = statistics.game_count(records)
    keys = ("name", "games", "wins", "mean", "best", "chips")
    people = [{key: getattr(career, key) for key in keys} for career in careers]
    rows = [[_("Player"), _("Games"), _("Wins"), _("Mean"), _("Best"), _("Chips")]]
    for career in careers:
        mean = _NO_FIGURE if career.mean is None else decimal(career.mean)
        best = _NO_FIGURE if career.best is None else str(career.best)
        rows.append(
            [career.name, str(career.games), str(career.wins), mean, best, chips(career.chips)]
        )
    paragraphs = [_("Games played: {count}").format(count=games)]
    if careers:
        paragraphs.append(sheets.columns(rows))
    return Report({"games": games, "people": people}, paragraphs)


def _counted(
    work: Callable[[Records, Path, OnProgress], Counts], records: Records, path: Path, text: str
) -> Report:
    with progress_bar() as show:
        counts = work(records, path, show)
    return Report(counts._asdict(), [text.format(**counts._asdict())])
