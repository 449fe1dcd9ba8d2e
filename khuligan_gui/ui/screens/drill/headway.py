"""Over the scoresheet: what this drill is, and how far it has gone."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from khuligan_gui.control.drills.drill import Headway
from khuligan_gui.i18n import _
from khuligan_gui.scene.typefaces import Typeface
from khuligan_gui.ui.widgets.glyphs import TICK, Outline, stroke_glyph
from khuligan_gui.ui.widgets.measures import draw_line, em, sized
from khuligan_gui.ui.widgets.panels import paint_card
from khuligan_gui.ui.widgets.theme import colours

_CROSS: Outline = ((-0.6, -0.6), (0.6, 0.6), (0, 0), (0.6, -0.6), (-0.6, 0.6))


class HeadwayView(QLabel):
    headway = Headway("")

    def show_headway(self, headway: Headway) -> None:
        self.headway, marks = headway, headway.marks
        counted = _("{done} of {count} done").format(
            done=len(marks) - marks.count(None), count=len(marks)
        )
        self.setAccessibleName(f"{headway.title}, {headway.figures or counted}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, (title, marks, figures) = colours(), self.headway
        inside = QRectF(self.rect()).adjusted(em(self), em(self, 0.5), -em(self), -em(self, 0.5))
        upper = inside.adjusted(0, 0, 0, -inside.height() * 0.48)
        lower = inside.adjusted(0, upper.height(), 0, 0)
        with QPainter(self) as painter:
            paint_card(painter, QRectF(self.rect()), em(self))
            draw_line(painter, upper, title, sized(self, 1.25, True, Typeface.TITLE), c.gold)
            draw_line(painter, lower, figures, sized(self, 1.1, bold=True), c.text)
            step = min(em(self, 1.7), lower.width() / max(1, len(marks)))
            for number, mark in enumerate(marks):
                centre = lower.center() + QPointF((number - (len(marks) - 1) / 2) * step, 0)
                _paint_mark(painter, centre, step * 0.38, mark)


def _paint_mark(painter: QPainter, centre: QPointF, radius: float, mark: bool | None) -> None:
    c = colours()
    painter.setPen(QPen(c.muted, radius / 7) if mark is None else Qt.PenStyle.NoPen)
    painter.setBrush(c.field if mark is None else c.accent if mark else c.alarm)
    painter.drawEllipse(centre, radius, radius)
    if mark is not None:
        glyph, ink = (TICK, c.on_accent) if mark else (_CROSS, c.card)
        stroke_glyph(painter, glyph, centre, radius * 0.65, ink)
