"""The evening's table of people, and how their chips or wins grew from game to game."""

from collections import Counter

from PySide6.QtGui import QResizeEvent

from khuligan_gui.core.series import Account, Evening, Series
from khuligan_gui.i18n import _
from khuligan_gui.models.listing import Column, balances, figures
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.widgets.banner import Banner
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.measures import RIGHT, em
from khuligan_gui.ui.widgets.nothing import Nothing
from khuligan_gui.ui.widgets.panels import Card, row
from khuligan_gui.ui.widgets.plot import Figure, Line, Plot
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.wording import evening as words
from khuligan_gui.wording.numbers import decimal, signed

# In ems: the least room that is worth giving to a plot.
_PLOT = 11
_MARKS = 8


class People(Card):
    def __init__(self, book: Book) -> None:
        self.table: ListView[Account] = ListView(
            _("Evening totals"), lambda account: account.person.id, 1.3, fits=True
        )
        self.table.setSelectionMode(ListView.SelectionMode.NoSelection)
        self.summary, self.nothing = Text(scale=0.95, colour="muted", align=RIGHT), Nothing()
        self.caption, self.plot = Text(scale=0.9, colour="muted"), Plot()
        top = row(heading(_("At the table")), (self.summary, 1), gap=1)
        self.banner = Banner()
        super().__init__(top, self.banner, self.table, (self.nothing, 1), self.caption, self.plot)
        self._book, self._evening = book, Evening(Series(""))
        self.nothing.say(
            _("The evening is young"),
            _("Finish a game, and it is entered here. Each rematch adds to the same table."),
        )

    def show_evening(self, evening: Evening) -> None:
        columns: list[Column[Account]] = [
            self._book.people(_("Player"), lambda account: account.person.id),
            figures(_("Games"), lambda account: account.games),
            figures(_("Wins"), lambda account: account.wins),
            figures(_("Points"), lambda account: account.points),
        ]
        if evening.has_chips:
            columns.append(balances(_("Chips"), lambda account: account.chips))
        self.table.show_items(columns, words.ranked(evening))
        self.summary.setText(words.summary(evening) if evening.people or evening.abandoned else "")
        self.nothing.stand_in(self.table, not evening.people)
        self._evening = evening
        if leaders := words.leaders(evening):
            look, feat = self._book.likeness(leaders[0].person.id), words.feat(leaders[0])
            names = words.in_brief([leader.person.shown_name for leader in leaders])
            self.banner.proclaim(look, _("Ahead this evening"), names, feat)
        if evening.games:
            title = _("Chips, game by game") if evening.has_chips else _("Points, game by game")
            self.caption.setText(title)
            self.plot.draw(title, _race(evening))
        self._share_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _share_room(self) -> None:
        """Everyone's row comes first, then the plot, and then the leader."""
        evening = self._evening
        rows = 2 + 2.6 * len(evening.people)
        spare = self.height() / em(self) - 4.5 - rows
        is_plotted = spare > _PLOT and len(evening.games) > 1 and not evening.brought_forward
        has_banner = spare > 7 + _PLOT * is_plotted and bool(words.leaders(evening))
        self.banner.setVisible(has_banner)
        for part in (self.caption, self.plot):
            part.setVisible(is_plotted)
        self.box.setStretchFactor(self.table, round(10 * rows))
        self.box.setStretchFactor(self.plot, max(1, round(10 * (spare - 2 - 7 * has_banner))))


def _race(evening: Evening) -> Figure:
    count, for_chips, sums = len(evening.games), evening.has_chips, Counter[str]()
    lines = {account.person.id: (account.person, [(0.0, 0.0)]) for account in words.ranked(evening)}
    for number, game in enumerate(evening.games, 1):
        for seat in game.seats:
            sums[seat.person.id] += seat.chips if for_chips else seat.total
        for person_id, (_person, points) in lines.items():
            points.append((number / count, sums[person_id]))
    marked = range(count, 0, -(count // _MARKS + 1))
    return Figure(
        [Line(person.shown_name, person.colour, points) for person, points in lines.values()],
        [(number / count, str(number)) for number in marked],
        "",
        signed if for_chips else lambda points: decimal(points, 0),
        (0, 3),
    )
