"""Whose turn it is, what to do now, and how far the game has come."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from khuligan_gui.control.shown import Shown
from khuligan_gui.core.dice import THROWS
from khuligan_gui.core.standings import winners
from khuligan_gui.ui.parts.card import Panel, column, row
from khuligan_gui.ui.parts.measures import RIGHT, em, fill_round
from khuligan_gui.ui.parts.text import Text
from khuligan_gui.ui.theme import colours, seat_colour
from khuligan_gui.wording import turn


class Banner(Panel):
    def __init__(self, shown: Shown) -> None:
        super().__init__(QHBoxLayout(), gap=0.7)
        self._shown = shown
        self.headline, self.line = Text(1.8, bold=True), Text(1, lines=2)
        self.stage, self.throws = Text(0.88, muted=True), Text(0.88, muted=True)
        self._bar, self._dots = _Bar(), _Dots()
        self.line.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        for text in (self.stage, self.throws):
            text.setAlignment(RIGHT)
        self.headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        top = row(self.headline, column(self.stage, row(self.throws, self._dots), gap=0))
        top.box.setStretch(0, 1)
        self.box.addWidget(self._bar)
        self.box.addWidget(column(top, self.line, gap=0.05), 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def say(self, line: str) -> None:
        game, position = self._shown.game, self._shown.position
        ahead = winners(position) or (position.seat,)
        if (seat := None if ahead[1:] else ahead[0]) != self._bar.seat:
            self.headline.seat = self._bar.seat = self._dots.seat = seat
            self.update()
        self.headline.setText(turn.headline(game))
        self.line.setText(line)
        self.stage.setText(turn.stage(position))
        in_frame = not position.in_opening and not position.finished
        self._dots.thrown = position.frame.throws + (self._shown.rolling is not None)
        self._dots.setVisible(in_frame)
        self.throws.setText(turn.throw_count(self._dots.thrown) if in_frame else "")
        self._dots.update()


class _Bar(QWidget):
    seat: int | None = None

    def sizeHint(self) -> QSize:
        return QSize(em(self, 0.5), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = colours().text if self.seat is None else seat_colour(self.seat)
        with QPainter(self) as painter:
            fill_round(painter, self.rect(), self.width() / 2, colour)


class _Dots(QWidget):
    seat: int | None = None
    thrown = 0

    def sizeHint(self) -> QSize:
        return QSize(em(self, 1.1 * THROWS), em(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        colour, step = seat_colour(self.seat or 0), self.width() / THROWS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour, step / 10))
            for number in range(THROWS):
                painter.setBrush(colour if number < self.thrown else Qt.BrushStyle.NoBrush)
                centre = QPointF(step * (number + 0.55), self.height() / 2)
                painter.drawEllipse(centre, step * 0.36, step * 0.36)
