"""A door of the home screen: an emblem, its name, and a line on what lies behind it."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient
from PySide6.QtWidgets import QSizePolicy

from khuligan_gui.control.likeness import TEACHER
from khuligan_gui.scene.portraits import Mood, paint_portrait
from khuligan_gui.scene.typefaces import Typeface, font
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.glyphs import CROWN, STAR, Outline, fill_glyph
from khuligan_gui.ui.widgets.measures import LEFT, draw_line, draw_lines, em, fill_round, shaded
from khuligan_gui.ui.widgets.theme import colours, faded

_TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class DoorButton(Button):
    # In ems: as it is designed, and in the lowest window.
    heights = (4.3, 2.8)

    def __init__(self, key: str, act: Callable[[], object]) -> None:
        super().__init__("", act, height=self.heights[0])
        self._emblem = _EMBLEMS.get(key, _star)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 8), em(self, self.heights[1]))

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


class LargeDoor(DoorButton):
    """Half as wide, with its emblem on a patch of felt above its name."""

    heights = (12.4, 7.5)
    felt = QColor()

    def paint_content(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        unit = min(em(self), area.height() / 10)
        patch = area.adjusted(0, em(self, 0.4), 0, -4.5 * unit)
        lamp = QRadialGradient(patch.center(), patch.width() * 0.62)
        lamp.setStops([(0, self.felt.lighter(135)), (1, self.felt.darker(150))])
        fill_round(painter, patch, em(self, 0.8), lamp)
        square = QRectF(0, 0, patch.height() * 0.82, patch.height() * 0.82)
        square.moveCenter(patch.center())
        self._emblem(painter, square)
        size = min(unit * 1.25, area.width() / 11)
        name = QRectF(area.x(), patch.bottom() + unit * 0.2, area.width(), unit * 1.8)
        draw_line(painter, name, self.title, font(Typeface.TEXT, size, 560), ink)
        under = QRectF(area.x(), name.bottom() - unit * 0.1, area.width(), unit * 2.2)
        draw_lines(
            painter, under, self.note, font(Typeface.TEXT, unit * 0.9), colours().muted, _TOP
        )


class SmallDoor(DoorButton):
    """Half as wide, with its note on two lines."""

    heights = (4.6, 3.6)

    def paint_content(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        unit = min(em(self), area.height() / 4.2)
        side = min(area.height() * 0.72, area.width() * 0.27)
        square = QRectF(area.x() + em(self, 0.15), area.center().y() - side / 2, side, side)
        self._emblem(painter, square)
        name = QRectF(area.x(), area.center().y() - 1.85 * unit, area.width(), 1.5 * unit)
        name.setLeft(square.right() + em(self, 0.5))
        draw_line(painter, name, self.title, font(Typeface.TEXT, unit * 1.1, 560), ink, LEFT)
        under = QRectF(name.x(), name.bottom(), name.width(), unit * 2.1)
        draw_lines(
            painter, under, self.note, font(Typeface.TEXT, unit * 0.85), colours().muted, LEFT
        )


def _friends(painter: QPainter, square: QRectF) -> None:
    side = square.width()
    smaller = square.adjusted(side * 0.07, side * 0.07, -side * 0.07, -side * 0.07)
    for way, portrait, colour in ((-1, 1, 0), (1, 0, 1)):
        paint_portrait(
            painter, smaller.translated(way * side * 0.37, 0), portrait, colour, Mood.GLAD
        )


def _leaf(painter: QPainter, square: QRectF) -> QRectF:
    """Of a calendar, or of the scorepad. Gives the part under its band."""
    c, side = colours(), square.width()
    leaf = square.adjusted(side * 0.1, side * 0.04, -side * 0.1, -side * 0.04)
    fill_round(painter, leaf.translated(1, 1), side / 10, faded(c.ink, 0.4))
    fill_round(painter, leaf, side / 10, c.paper)
    fill_round(painter, leaf.adjusted(0, 0, 0, -side * 0.7), side / 12, c.band)
    return leaf.adjusted(0, side * 0.2, 0, 0)


def _calendar(painter: QPainter, square: QRectF) -> None:
    lettering = font(Typeface.TITLE, square.width() * 0.5, 700)
    draw_line(painter, _leaf(painter, square), str(date.today().day), lettering, colours().band)


def _scorepad(painter: QPainter, square: QRectF) -> None:
    page, side = _leaf(painter, square), square.width()
    for line in (0.2, 0.37, 0.54):
        rule = QRectF(page.x() + side * 0.12, page.y() + side * line, side * 0.56, side * 0.04)
        painter.fillRect(rule, faded(colours().ink, 0.55))
    painter.save()
    painter.translate(page.center().x(), page.bottom() - side * 0.16)
    painter.rotate(-52)
    painter.scale(side, side)
    painter.setPen(QPen(colours().on_accent, 0.025))
    painter.setBrush(colours().accent)
    painter.drawRect(QRectF(0.18, -0.075, 0.55, 0.15))
    painter.setBrush(colours().on_accent)
    painter.drawPolygon([QPointF(), QPointF(0.18, -0.07), QPointF(0.18, 0.07)])
    painter.restore()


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
    "scorepad": _scorepad,
    "tournament": lambda painter, square: _medal(painter, square, CROWN),
    "computer": lambda painter, square: paint_portrait(painter, square, "regular", 8),
    "yard": lambda painter, square: paint_portrait(painter, square, "granny", 2),
    "learn": lambda painter, square: paint_portrait(
        painter, square, TEACHER.portrait, TEACHER.colour
    ),
    "daily": _calendar,
}
