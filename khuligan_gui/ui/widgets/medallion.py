"""A portrait, as a widget."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.scene.portraits import Mood, paint_portrait
from khuligan_gui.ui.widgets.measures import em


class Medallion(QWidget):
    def __init__(self, likeness: Likeness | None = None, ems: float = 3) -> None:
        super().__init__()
        self.likeness, self.mood, self._ems = likeness, Mood.CALM, ems
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def portray(self, likeness: Likeness | None, mood: Mood = Mood.CALM) -> None:
        self.likeness, self.mood = likeness, mood
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, self._ems), em(self, self._ems))

    def paintEvent(self, event: QPaintEvent) -> None:
        if likeness := self.likeness:
            side = min(self.width(), self.height())
            square = QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)
            with QPainter(self) as painter:
                paint_portrait(painter, square, likeness.portrait, likeness.colour, self.mood)
