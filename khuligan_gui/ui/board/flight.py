"""The score, on its way from the tray to its cell."""

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from khuligan_gui.scene.motion import Motion
from khuligan_gui.ui.parts.measures import draw_line, em, fill_round, sized
from khuligan_gui.ui.theme import colours, seat_colour

_SECONDS = 0.7
# It waits for the hits to reach the tray.
_WAITS = 0.3
_EASE = QEasingCurve(QEasingCurve.Type.InOutCubic)


class Flight(QWidget):
    landed = Signal()

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.motion = Motion(self._show, self)
        self._text, self._seat = "", 0
        self._start = self._end = QPointF()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def fly(self, text: str, seat: int, start: QPoint, end: QPoint, pace: float) -> None:
        self._text, self._seat, self._start, self._end = text, seat, QPointF(start), QPointF(end)
        self.resize(em(self, 3.6), em(self, 2.1))
        self.raise_()
        self.motion.play(_SECONDS * pace)

    def _show(self, share: float) -> None:
        along = _EASE.valueForProgress(max(0, (share - _WAITS) / (1 - _WAITS)))
        arc = QPointF(0, em(self, 14) * along * (1 - along))
        centre = self._start + (self._end - self._start) * along - arc
        self.move(centre.toPoint() - self.rect().center())
        self.setVisible(share < 1)
        if share == 1:
            self.landed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill_round(painter, self.rect(), em(self, 0.5), seat_colour(self._seat))
            draw_line(painter, self.rect(), self._text, sized(self, 1.3, True), colours().card)
