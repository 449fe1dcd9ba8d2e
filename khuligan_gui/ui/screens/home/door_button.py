"""A door of the home screen: an emblem, its name, and a line on what lies behind it."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from khuligan_gui.control.likeness import TEACHER
from khuligan_gui.scene.portraits import paint_portrait
from khuligan_gui.scene.typefaces import Typeface, font
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.glyphs import CROWN, STAR, Outline, fill_glyph
from khuligan_gui.ui.widgets.measures import LEFT, draw_line, em, fill_round, shaded
from khuligan_gui.ui.widgets.theme import colours, faded


class DoorButton(Button):
    def __init__(self, key: str, act: Callable[[], object]) -> None:
        super().__init__("", act, height=4.3)
        self._emblem = _EMBLEMS.get(key, _star)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 8), em(self, 2.5))

    def paint_content(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        side = area.height() * 0.76
        square = QRectF(area.x() + em(self, 0.25), area.center().y() - side / 2, side, side)
        self._emblem(painter, square)
        unit = min(em(self), area.height() / 3.1)
        words = QRectF(area)
        words.setLeft(square.right() + em(self, 0.9))
        if self.note:
            words.setTop(area.center().y() - 1.4 * unit)
            words.setHeight(1.6 * unit)
            under = QRectF(words.x(), words.bottom(), words.width(), 1.15 * unit)
            draw_line(
                painter, under, self.note, font(Typeface.TEXT, unit * 0.9), colours().muted, LEFT
            )
        draw_line(painter, words, self.title, font(Typeface.TEXT, unit * 1.25, 560), ink, LEFT)


def _friends(painter: QPainter, square: QRectF) -> None:
    side = square.width() * 0.7
    paint_portrait(painter, QRectF(square.x(), square.y(), side, side), 1, 0)
    paint_portrait(painter, QRectF(square.right() - side, square.bottom() - side, side, side), 0, 1)


def _leaf(painter: QPainter, square: QRectF, text: str, typeface: Typeface) -> None:
    """A leaf of a calendar, or of the scorepad."""
    c, side = colours(), square.width()
    leaf = square.adjusted(side * 0.1, side * 0.04, -side * 0.1, -side * 0.04)
    fill_round(painter, leaf.translated(1, 1), side / 10, faded(c.ink, 0.4))
    fill_round(painter, leaf, side / 10, c.paper)
    fill_round(painter, leaf.adjusted(0, 0, 0, -side * 0.7), side / 12, c.band)
    ink = c.ink if typeface is Typeface.HAND else c.band
    draw_line(
        painter, leaf.adjusted(0, side * 0.2, 0, 0), text, font(typeface, side * 0.5, 700), ink
    )


def _medal(painter: QPainter, square: QRectF, glyph: Outline) -> None:
    gold = colours().accent
    fill_round(
        painter, square, square.width() / 2, shaded(square, gold.lighter(120), gold.darker(125))
    )
    centre = square.center() + QPointF(0, square.height() * 0.02)
    fill_glyph(painter, glyph, centre, square.width() * 0.31, colours().on_accent)


def _star(painter: QPainter, square: QRectF) -> None:
    _medal(painter, square, STAR)


_EMBLEMS: dict[str, Callable[[QPainter, QRectF], None]] = {
    "friends": _friends,
    "scorepad": lambda painter, square: _leaf(painter, square, "12", Typeface.HAND),
    "tournament": lambda painter, square: _medal(painter, square, CROWN),
    "computer": lambda painter, square: paint_portrait(painter, square, "regular", 3),
    "yard": lambda painter, square: paint_portrait(painter, square, "granny", 2),
    "learn": lambda painter, square: paint_portrait(
        painter, square, TEACHER.portrait, TEACHER.colour
    ),
    "daily": lambda painter, square: _leaf(painter, square, str(date.today().day), Typeface.TITLE),
}
