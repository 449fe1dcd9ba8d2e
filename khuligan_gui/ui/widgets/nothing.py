"""What stands in the place of an empty list: a few dice, and a word on how it fills."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from khuligan_gui.scene.typefaces import Typeface
from khuligan_gui.ui.widgets.glyphs import paint_flat_die
from khuligan_gui.ui.widgets.measures import CENTRE, em
from khuligan_gui.ui.widgets.panels import Panel, row
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.ui.widgets.theme import colours, mixed

# Across, down, turn and face.
_DICE = ((-1.3, 0.1, -16, 2), (0, -0.1, 6, 5), (1.3, 0.12, 22, 3))


class Nothing(Panel):
    def __init__(self) -> None:
        super().__init__(QVBoxLayout(), gap=0.4)
        self.title = Text("", 1.45, bold=True, colour="gold", align=CENTRE, typeface=Typeface.TITLE)
        self.advice = Text(colour="muted", lines=3, align=CENTRE)
        for text in (self.title, self.advice):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.add(None, _Dice(), self.title, row(None, (self.advice, 6), None), None)

    def say(self, title: str, advice: str) -> None:
        self.title.setText(title)
        self.advice.setText(advice)

    def stand_in(self, for_: QWidget, is_empty: bool) -> None:
        # The one is hidden before the other is shown, or both would claim the room.
        (for_ if is_empty else self).hide()
        (self if is_empty else for_).show()


class _Dice(QWidget):
    def sizeHint(self) -> QSize:
        return QSize(em(self, 11), em(self, 4.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        side, ink = self.height() * 0.6, mixed(colours().card, colours().gold, 0.6)
        with QPainter(self) as painter:
            for across, down, turn, face in _DICE:
                painter.resetTransform()
                painter.translate(self.width() / 2 + across * side, self.height() / 2 + down * side)
                painter.rotate(turn)
                paint_flat_die(painter, QPointF(), side, face, ink)
