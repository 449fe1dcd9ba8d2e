"""The evening's table of people, and how their chips or wins grew from game to game."""

from collections import Counter

from khuligan_gui.core.series import Account, Evening
from khuligan_gui.i18n import _
from khuligan_gui.models.listing import Column, balances, figures
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.measures import RIGHT
from khuligan_gui.ui.widgets.nothing import Nothing
from khuligan_gui.ui.widgets.panels import Card, row
from khuligan_gui.ui.widgets.plot import Figure, Line, Plot
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.wording import evening as words
from khuligan_gui.wording.numbers import decimal, signed

# More people than this need the plot's room.
_PLOTTED = 7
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
        super().__init__(top, self.table, (self.nothing, 1), self.caption, self.plot)
        self._book = book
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
        count = len(evening.people)
        is_plotted = count <= _PLOTTED and len(evening.games) > 1 and not evening.brought_forward
        self.box.setStretchFactor(self.table, count + 1)
        self.box.setStretchFactor(self.plot, 11 - count if is_plotted else 0)
        for part in (self.caption, self.plot):
            part.setVisible(is_plotted)
        if is_plotted:
            title = _("Chips, game by game") if evening.has_chips else _("Points, game by game")
            self.caption.setText(title)
            self.plot.draw(title, _race(evening))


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
        _("games"),
        signed if for_chips else lambda points: decimal(points, 0),
        (0, 3),
    )
