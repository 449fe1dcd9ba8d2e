"""One deal's card: an invitation until it is played, and then the result."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from khuligan_gui.core.game import Game
from khuligan_gui.core.people import Person
from khuligan_gui.core.sheet import Sheet
from khuligan_gui.i18n import _
from khuligan_gui.scene.typefaces import Typeface, font
from khuligan_gui.ui.screens.daily.comparison import Comparison
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.measures import CENTRE, draw_line, fill_round
from khuligan_gui.ui.widgets.panels import Card, column, row
from khuligan_gui.ui.widgets.text import Paragraph, Text, heading
from khuligan_gui.ui.widgets.theme import colours, faded, mixed
from khuligan_gui.wording.daily import against_perfect


class DayCard(Card):
    def __init__(self) -> None:
        self.title, self.verdict = heading(scale=1.7), Text(scale=1.15, bold=True, align=CENTRE)
        self.title.setAlignment(CENTRE)
        self.leaf, self.terms = Leaf(), Paragraph(scale=1.1, align=CENTRE)
        self.play = Button(tone=Tone.MAIN, scale=1.5, height=4.4)
        self.comparison = Comparison()
        self.copy = Button(tone=Tone.MAIN, scale=1.1, height=3)
        self.review, self.again = (
            Button(_("Review"), height=3),
            Button(_("Play it again"), height=3),
        )
        fairness = _("The perfect player had the same dice, and could not see ahead.")
        self._invitation = column((self.leaf, 1), self.terms, self.play, gap=1)
        self._result = column(
            self.verdict,
            (self.comparison, 1),
            Paragraph(fairness, 0.9, "muted", CENTRE),
            row((self.copy, 3), (self.review, 2), (self.again, 2)),
            gap=0.6,
        )
        super().__init__(self.title, (self._invitation, 1), (self._result, 1), margin=1.4)

    @property
    def main(self) -> Button:
        return self.play if self._result.isHidden() else self.copy

    def invite(self, terms: str, action: str, note: str) -> None:
        self.terms.setText(terms)
        self.play.label(action, note)
        self.play.setAccessibleDescription(f"{self.title.text()}. {terms}")
        self._result.hide()
        self._invitation.show()

    def report(self, person: Person, game: Game, perfect: Sheet | None) -> None:
        own = game.position.sheets[0]
        self.verdict.setText(against_perfect(own, perfect) if perfect else "")
        self.comparison.compare(person, own, perfect)
        self.copy.label(_("Copy for a friend"))
        self.copy.setAccessibleDescription(f"{self.title.text()}. {self.verdict.text()}")
        self._invitation.hide()
        self._result.show()


class Leaf(QWidget):
    """A page of a tear-off calendar."""

    def __init__(self) -> None:
        super().__init__()
        self._words = ("", "", "")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def letter(self, month: str, number: str, weekday: str) -> None:
        self._words = (month, number, weekday)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, (month, number, weekday) = colours(), self._words
        unit = min(self.height() / 116, self.width() / 100)
        page = QRectF(-40 * unit, -52 * unit, 80 * unit, 100 * unit)

        def band(top: float, height: float) -> QRectF:
            return QRectF(page.x(), page.y() + top * unit, page.width(), height * unit)

        with QPainter(self) as painter:
            painter.translate(self.width() / 2, self.height() / 2)
            painter.rotate(-2.5)
            for depth in (3, 2, 1, 0):
                edge = mixed(c.paper, c.printed, 0.17 * depth)
                fill_round(
                    painter, page.translated(0.4 * depth * unit, 1.4 * depth * unit), 3 * unit, edge
                )
            fill_round(painter, band(0, 23), 3 * unit, c.band)
            for hole in range(19):
                dot = QRectF(page.x() + (3.5 + 4 * hole) * unit, page.y() + 26 * unit, unit, unit)
                fill_round(painter, dot, unit, faded(c.printed, 0.5))
            draw_line(
                painter,
                band(0, 23),
                month,
                font(Typeface.TITLE, max(1, round(10 * unit)), 700),
                c.paper,
            )
            draw_line(
                painter,
                band(27, 52),
                number,
                font(Typeface.TITLE, max(1, round(50 * unit)), 700),
                c.band,
            )
            draw_line(
                painter,
                band(78, 16),
                weekday,
                font(Typeface.TEXT, max(1, round(8 * unit)), 400),
                c.printed,
            )
