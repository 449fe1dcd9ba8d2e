"""The tab of people: everyone's figures, side by side."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent

from khuligan_gui.control.rating import Rating
from khuligan_gui.i18n import _
from khuligan_gui.models.listing import Column, balances, figures
from khuligan_gui.storage import statistics
from khuligan_gui.storage.statistics import Career
from khuligan_gui.ui.screens.records.season import Season
from khuligan_gui.ui.screens.records.tab import Tab
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.widgets.banner import Banner
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.measures import RIGHT, em
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.wording.document import Document, Table
from khuligan_gui.wording.evening import game_count, in_brief, win_count
from khuligan_gui.wording.numbers import decimal
from khuligan_gui.wording.terms import points


class People(Tab):
    def __init__(
        self,
        book: Book,
        rating: Rating,
        open_person: Callable[[str], object],
        on_paper: Callable[[Document, str], object],
    ) -> None:
        super().__init__(book, _("Players"))
        self._rating, self._open_person, self._on_paper = rating, open_person, on_paper
        self._season, self._has_ratings = Season(), False
        self.table: ListView[Career] = ListView(self.title, lambda line: line.id, 1.3, fits=True)
        self.table.listing.sorted_by, self.table.listing.is_falling = _("Rating"), True
        self.open = Button(_("Open the page"), self._open, Tone.MAIN)
        self.print = Button(_("Print…"), self._print)
        advice = Text(_("Press a heading to sort by it."), 0.9, colour="muted", align=RIGHT)
        self.honours = [Banner(), Banner(), Banner()]
        self._honours_row = row(*((banner, 1) for banner in self.honours), gap=0.7)
        self.content.add(
            self._honours_row, (self.table, 1), row(self.open, self.print, (advice, 1))
        )
        self.content.setFocusProxy(self.table)
        self.table.activated.connect(self._open)
        rating.finished.connect(self._show_ratings)

    def read(self, season: Season) -> None:
        self._season, read = season, partial(statistics.careers, period=season.period)
        careers = self.book.recording.read(read, list[Career]())
        self._show(careers)
        advice = _("Play a game to its end, and everyone at the table gets a page here.")
        self.show_if_empty(not careers, season, _("The book is still blank"), advice)

    def _show_ratings(self) -> None:
        is_at_top = self.table.currentIndex().row() == 0 and not self._has_ratings
        self._show(self.table.items)
        if is_at_top:
            self.table.selectRow(0)

    def _show(self, careers: list[Career]) -> None:
        ladder = self._rating.ladder
        self._has_ratings = ladder is not None
        rating: Column[Career] = figures(_("Rating"), lambda c: ladder and ladder.rating(c.id))
        columns: list[Column[Career]] = [
            self.book.people(_("Player"), lambda career: career.id),
            rating if ladder else rating._replace(text=lambda _career: "…"),
            figures(_("Games"), lambda career: career.games),
            figures(_("Wins"), lambda career: career.wins),
            figures(_("Mean"), lambda career: career.mean, decimal),
            figures(_("Best"), lambda career: career.best),
            figures(_("Hooligans"), lambda career: career.hooligans),
        ]
        if any(career.chips for career in careers):
            columns.append(balances(_("Chips"), lambda career: career.chips))
        self.table.show_items(columns, careers)
        self.print.setEnabled(self._has_ratings)
        if careers:
            self._honour(careers)
        self._share_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _share_room(self) -> None:
        """The honours give way if that keeps everyone's row in view, or the window is low."""
        rows, high = len(self.table.items), self.height() / em(self)
        is_list_long = 1.5 * rows > high - 5
        self._honours_row.setVisible(high > 30 if is_list_long else high - 2.1 * rows > 12)

    def _honour(self, careers: list[Career]) -> None:
        honours: tuple[tuple[str, Callable[[Career], int], Callable[[int], str]], ...] = (
            (_("Most wins"), lambda career: career.wins, win_count),
            (_("Best total"), lambda career: career.best or 0, points),
            (_("Most games"), lambda career: career.games, game_count),
        )
        for banner, (title, value, written) in zip(self.honours, honours, strict=True):
            best = max(map(value, careers))
            holders = sorted(career.id for career in careers if value(career) == best)
            names = in_brief([self.book.name(holder) for holder in holders])
            banner.proclaim(self.book.likeness(holders[0]), title, names, written(best))
            banner.setVisible(best > 0)

    def _open(self) -> None:
        if career := self.table.chosen:
            self._open_person(career.id)

    def _print(self) -> None:
        columns = self.table.listing.columns
        rows = [[column.title for column in columns]]
        rows += ([column.text(career) for column in columns] for career in self.table.items)
        self._on_paper(Document(self.title, [Table(rows)], self._season.on_paper), self.title)
