"""A large button: a throw on a strip of felt, a title and a note."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy

from khuligan_gui.core.dice import Dice
from khuligan_gui.scene.previews import throw_preview
from khuligan_gui.scene.typefaces import Typeface
from khuligan_gui.ui.shell.appearance import Appearance
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.glyphs import TICK, stroke_glyph
from khuligan_gui.ui.widgets.measures import draw_line, draw_lines, em, sized
from khuligan_gui.ui.widgets.theme import colours

# In ems: the room for the words, under the felt.
_TITLE, _NOTE = 3.3, 2.7


class Tile(Button):
    def __init__(self, act: Callable[[], object], dice: Dice, appearance: Appearance) -> None:
        super().__init__(act=act)
        # What the seal in the corner bears: a tick, or else this text, if there is any.
        self.is_done, self.seal = False, ""
        self._dice, self._appearance = dice, appearance
        self._felt: tuple[object, QPixmap] = (None, QPixmap())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 8), em(self, _TITLE + _NOTE + 5.4))

    def paint_content(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        felt = area.adjusted(0, em(self, 0.4), 0, -em(self, _TITLE + _NOTE + 0.5))
        title = QRectF(area.x(), felt.bottom() + em(self, 0.2), area.width(), em(self, _TITLE))
        note = QRectF(area.x(), title.bottom(), area.width(), em(self, _NOTE))
        inset = (em(self, 0.3), 0, -em(self, 0.3), 0)
        self._paint_felt(painter, felt)
        lettering = sized(self, 1.25, True, Typeface.TITLE)
        draw_lines(painter, title.adjusted(*inset), self.title, lettering, ink)
        top = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        quiet = ink if self._is_lit else colours().muted
        draw_lines(painter, note.adjusted(*inset), self.note, sized(self, 0.92), quiet, top)
        if self.is_done or self.seal:
            self._paint_seal(painter, felt.bottomLeft() + QPointF(1, -1) * em(self, 1.35))

    def _paint_felt(self, painter: QPainter, area: QRectF) -> None:
        wanted = (self._appearance.skin, area.size().toSize(), self.devicePixelRatioF())
        if wanted != self._felt[0]:
            self._felt = wanted, throw_preview(*wanted, self._dice)
        rounded = QPainterPath()
        rounded.addRoundedRect(area, em(self, 0.8), em(self, 0.8))
        painter.save()
        painter.setClipPath(rounded)
        painter.drawPixmap(area.topLeft(), self._felt[1])
        painter.restore()
        # It also hides the steps that a clip leaves.
        painter.strokePath(rounded, QPen(QColor(0, 0, 0, 150), max(2, em(self, 0.12))))

    def _paint_seal(self, painter: QPainter, centre: QPointF) -> None:
        c, radius = colours(), em(self, 0.95)
        face, ink = (c.accent, c.on_accent) if self.is_done else (c.card, c.text)
        painter.setPen(QPen(c.on_accent if self.is_done else c.gold, radius / 10))
        painter.setBrush(face)
        painter.drawEllipse(centre, radius, radius)
        if self.is_done:
            stroke_glyph(painter, TICK, centre, radius * 0.6, ink)
        else:
            square = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
            draw_line(painter, square, self.seal, sized(self, 1.05, bold=True), ink)
