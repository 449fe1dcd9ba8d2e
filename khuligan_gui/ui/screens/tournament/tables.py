"""The tables of a round, each with its people, its result and its buttons."""

import math
from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from khuligan_gui.core.people import Person
from khuligan_gui.core.tournament.standings import winners
from khuligan_gui.core.tournament.state import Spot, Table, Tournament
from khuligan_gui.i18n import _, pgettext
from khuligan_gui.scene.portraits import Mood, paint_portrait
from khuligan_gui.scene.typefaces import Typeface
from khuligan_gui.ui.shell.appearance import Appearance
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.felt import CHALK, paint_felt
from khuligan_gui.ui.widgets.glyphs import TICK, stroke_glyph
from khuligan_gui.ui.widgets.measures import LEFT, RIGHT, draw_line, em, fill_round, sized, width_of
from khuligan_gui.ui.widgets.panels import Panel, row
from khuligan_gui.ui.widgets.scrolling import Scroller
from khuligan_gui.ui.widgets.theme import colours, faded
from khuligan_gui.wording import tournament as said

# In ems: a table's title, the least and the most for a seat, and the least width of a table.
_TITLE, _LOW_SEAT, _HIGH_SEAT, _NARROWEST = 2, 2.1, 5.5, 16.5


class Tables(Scroller):
    # Each gives the Spot.
    play_asked = Signal(object)
    totals_asked = Signal(object)

    def __init__(self, appearance: Appearance) -> None:
        self.cards: list[TableCard] = []
        self._floor = QWidget()
        self._grid = QGridLayout(self._floor)
        self._grid.setContentsMargins(0, 0, 0, 0)
        super().__init__(self._floor)
        self._appearance, self._laid = appearance, (0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_round(self, tournament: Tournament, number: int) -> None:
        count = len(tournament.rounds[number])
        for card in self.cards[count:]:
            self._grid.removeWidget(card)
            card.hide()
            card.deleteLater()
        del self.cards[count:]
        self.cards += (TableCard(self, self._appearance) for _n in range(len(self.cards), count))
        for place, card in enumerate(self.cards):
            card.show_table(tournament, Spot(number, place))
        self._lay_out()

    def come_after(self, widget: QWidget) -> None:
        """In the order of the Tab key."""
        buttons = (button for card in self.cards for button in (card.play, card.totals))
        for first, second in pairwise((widget, *buttons)):
            QWidget.setTabOrder(first, second)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:
            self._lay_out()

    def _lay_out(self) -> None:
        count = len(self.cards)
        across = max(1, min(self.width() // em(self, _NARROWEST), math.ceil(math.sqrt(count))))
        self._grid.setSpacing(em(self, 0.6))
        if (count, across) == self._laid:
            return
        self._laid = count, across
        for card in self.cards:
            self._grid.removeWidget(card)
        for place, card in enumerate(self.cards):
            self._grid.addWidget(card, *divmod(place, across))
        for number in range(self._grid.columnCount()):
            self._grid.setColumnStretch(number, number < across)
        for number in range(self._grid.rowCount()):
            self._grid.setRowStretch(number, number * across < count)


class TableCard(Panel):
    spot = Spot(0, 0)

    def __init__(self, tables: Tables, appearance: Appearance) -> None:
        super().__init__(QVBoxLayout(), margin=1.15, gap=0.45)
        self._appearance, self.seats = appearance, _Seats()
        self.play = Button(act=lambda: tables.play_asked.emit(self.spot), height=2.2)
        self.totals = Button(act=lambda: tables.totals_asked.emit(self.spot), height=2.2)
        self.add((self.seats, 1), row((self.play, 1), (self.totals, 1), gap=0.35))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_table(self, tournament: Tournament, spot: Spot) -> None:
        self.spot, table = spot, tournament.at(spot)
        self.seats.show_table(tournament, spot)
        play = _("Continue") if table.unfinished else _("Play")
        totals = pgettext("result", "Correct") if table.totals else _("Enter totals")
        for button, title in ((self.play, play), (self.totals, totals)):
            button.label(title, spoken=f"{title}: {self.seats.accessibleName()}")
        can_play = bool(tournament.terms.dice or table.unfinished) and not tournament.is_over
        self.play.setVisible(can_play and not table.totals)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), em(self) * 0.62, self._appearance.skin.table)


class _Seats(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._title, self._table = "", Table(())
        self._people: list[Person] = []
        self._earned: list[str] = []
        self._winners: list[int] = []

    def show_table(self, tournament: Tournament, spot: Spot) -> None:
        self._title, self._table = said.table_name(tournament, spot), tournament.at(spot)
        self._people, self._earned = (
            tournament.people_at(self._table),
            said.earned(tournament, spot),
        )
        self._winners = winners(tournament, spot)
        totals = [said.total(total) for total in self._table.totals] or [""] * len(self._people)
        seats = (f"{p.name} {total}".strip() for p, total in zip(self._people, totals, strict=True))
        self.setAccessibleName(f"{self._title}: {', '.join(seats)}")
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, em(self, _TITLE + _LOW_SEAT * len(self._people)))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, table = em(self), self._table
        room = self.height() - _TITLE * unit
        high = min(room / max(4, len(self._people)), self.width() / 7.5, _HIGH_SEAT * unit)
        high = max(high, _LOW_SEAT * unit)
        top = _TITLE * unit + max(0, room - high * max(4, len(self._people))) / 2
        head = QRectF(unit * 0.3, 0, self.width() - unit * 0.6, _TITLE * unit * 0.85)
        with QPainter(self) as painter:
            draw_line(
                painter, head, self._title, sized(self, 1.3, True, Typeface.TITLE), CHALK, LEFT
            )
            if table.totals:
                mark = QPointF(head.right() - unit * 0.6, head.center().y())
                stroke_glyph(painter, TICK, mark, unit * 0.6, CHALK)
            elif table.unfinished:
                draw_line(painter, head, _("under way"), sized(self, 0.9), CHALK, RIGHT)
            for seat in range(len(self._people)):
                self._paint_seat(
                    painter, QRectF(0, top + seat * high, self.width(), high * 0.9), seat
                )

    def _paint_seat(self, painter: QPainter, area: QRectF, seat: int) -> None:
        c, high, someone, totals = colours(), area.height(), self._people[seat], self._table.totals
        scale = max(1, high / em(self) * 0.42)
        is_first = self._table.seats[seat] in self._winners
        fill_round(painter, area, high / 2, faded(c.card, 0.92))
        disc, mood = QRectF(area.x(), area.y(), high, high), Mood.GLAD if is_first else Mood.CALM
        paint_portrait(painter, disc, someone.portrait, someone.colour, mood)
        words = area.adjusted(high * 1.2, 0, -high * 0.35, 0)
        if earned := self._earned[seat]:
            draw_line(painter, words, earned, sized(self, scale, True), c.gold, RIGHT)
            widest = max(width_of(each, sized(self, scale, True)) for each in self._earned)
            words.adjust(0, 0, -widest - em(self, scale * 0.7), 0)
        if totals:
            draw_line(painter, words, said.total(totals[seat]), sized(self, scale), c.text, RIGHT)
            words.adjust(0, 0, -em(self, scale * 2.1), 0)
        draw_line(painter, words, someone.name, sized(self, scale, is_first), c.text, LEFT)
