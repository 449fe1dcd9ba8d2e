"""The tab of evenings."""

from functools import partial

from khuligan_gui.i18n import _
from khuligan_gui.models import dates
from khuligan_gui.models.listing import UNKNOWN, Column, figures
from khuligan_gui.storage import club
from khuligan_gui.storage.club import EveningLine
from khuligan_gui.ui.screens.records.season import Season
from khuligan_gui.ui.screens.records.tab import Tab
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.shell.navigator import Navigator, Place
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.wording.names import isolated

_NAMED = 4


class Evenings(Tab):
    def __init__(self, book: Book, navigator: Navigator) -> None:
        super().__init__(book, _("Evenings"))
        self._navigator = navigator
        self.table: ListView[EveningLine] = ListView(self.title, lambda line: line.series_id)
        self.open = Button(_("Open the evening"), self._open, Tone.MAIN)
        self.content.add((self.table, 1), row(self.open, None))
        self.content.setFocusProxy(self.table)
        self.table.activated.connect(self._open)

    def read(self, season: Season) -> None:
        read = partial(club.evenings, period=season.period)
        lines = self.book.recording.read(read, list[EveningLine]())
        date: Column[EveningLine] = figures(_("Date"), lambda line: line.started, dates.day)
        owed: Column[EveningLine] = figures(_("Unsettled"), lambda line: line.owed or None)
        first: Column[EveningLine] = self.book.people(_("First place"), lambda line: line.people[0])
        columns: list[Column[EveningLine]] = [
            date._replace(is_text=True),
            # An evening that has only taken over old debts has no winner yet.
            first._replace(
                text=lambda line: first.text(line) if line.games else UNKNOWN,
                likeness=lambda line: self.book.likeness(line.people[0]) if line.games else None,
            ),
            Column(_("The others"), self._others, lambda line: len(line.people), is_text=True),
            figures(_("Games"), lambda line: line.games),
            owed._replace(ink=lambda line: "alarm" if line.owed else "muted"),
        ]
        self.table.show_items(columns, lines)
        advice = _("A game and its rematches make an evening. Each is kept, settled or not.")
        self.show_if_empty(not lines, season, _("No evenings yet"), advice)

    def _others(self, line: EveningLine) -> str:
        others = line.people[1:] if line.games else line.people
        text = ", ".join(isolated(self.book.name(who)) for who in others[:_NAMED])
        more = len(others) - _NAMED
        return _("{names} and {count} more").format(names=text, count=more) if more > 0 else text

    def _open(self) -> None:
        if line := self.table.chosen:
            self._navigator.open(Place.EVENING, line.series_id)
