"""One page of the big screen: rows that can be read across a room, and the winners' podium."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from khuligan_gui.core.people import Person
from khuligan_gui.scene.portraits import Mood, paint_portrait
from khuligan_gui.scene.typefaces import Typeface, font
from khuligan_gui.ui.widgets.glyphs import CROWN, fill_glyph
from khuligan_gui.ui.widgets.measures import (
    LEFT,
    RIGHT,
    draw_line,
    draw_lines,
    em,
    fill_round,
    outline_round,
    width_of,
)
from khuligan_gui.ui.widgets.panels import paint_card
from khuligan_gui.ui.widgets.theme import colours

# The most rows in a column, and on a page.
DEEPEST = 8
PAGE = 2 * DEEPEST
PODIUM = 3
# A name that would have to be smaller than this takes two lines instead.
_SQUEEZED = 0.8


class Row(NamedTuple):
    person: Person
    place: str
    # The large figure, and the small one before it.
    figure: str
    aside: str = ""
    is_lit: bool = False
    is_dim: bool = False


class Sheet(NamedTuple):
    rows: Sequence[Row]
    podium: Sequence[Row] = ()


class Placard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sheet, self._deepest = Sheet(()), 0

    def show_sheet(self, sheet: Sheet, is_one_of_many: bool) -> None:
        """The rows of one of many keep the size that a full page gives them."""
        self.sheet, self._deepest = sheet, DEEPEST * is_one_of_many
        rows = (*sheet.podium, *sheet.rows)
        said = (f"{row.place} {row.person.name}: {row.figure}".strip() for row in rows)
        self.setAccessibleName("; ".join(said))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (rows, podium), area, gap = self.sheet, QRectF(self.rect()), self.width() / 60
        columns = 2 if rows[DEEPEST:] or (self._deepest and not podium) else 1
        deep = self._deepest or math.ceil(len(rows) / columns)
        with QPainter(self) as painter:
            if podium:
                half = area.width() / 2
                self._paint_podium(painter, area.adjusted(0, 0, -half - gap / 2, 0), podium)
                area.adjust(half + gap / 2, 0, 0, 0)
            wide = min((area.width() + gap) / columns, area.height() * 1.6)
            high = min(area.height() / max(4, deep), wide / 7.5)
            spare = QPointF(area.width() + gap - wide * columns, area.height() - high * deep)
            for number, row in enumerate(rows):
                across, down = divmod(number, deep)
                cell = QRectF(across * wide, down * high, wide - gap, high * 0.9)
                self._paint_row(painter, cell.translated(area.topLeft() + spare / 2), row)

    def _paint_row(self, painter: QPainter, area: QRectF, row: Row) -> None:
        c, high = colours(), area.height()
        ink = c.muted if row.is_dim else c.text
        fill_round(painter, area, high * 0.3, c.card)
        edge = QPen(c.gold, high / 25) if row.is_lit else QPen(c.line, 1)
        outline_round(painter, area, high * 0.3, edge)
        digits = max(len(each.place) for each in self.sheet.rows)
        left = high * (0.3 * digits + 0.4 if digits else 0.15)
        place = QRectF(area.x(), area.y(), left, high)
        draw_line(painter, place, row.place, _font(high * 0.46, True), c.muted)
        disc = QRectF(area.x() + left, area.y() + high * 0.06, high * 0.88, high * 0.88)
        mood = Mood.GLAD if row.is_lit else Mood.CALM
        paint_portrait(painter, disc, row.person.portrait, row.person.colour, mood)
        words = area.adjusted(left + high * 1.08, 0, -high * 0.3, 0)
        for texts, own, lettering, colour in (
            ([r.figure for r in self.sheet.rows], row.figure, _font(high * 0.58, True), c.gold),
            ([row.aside], row.aside, _font(high * 0.34), c.muted),
        ):
            draw_line(painter, words, own, lettering, colour, RIGHT)
            words.adjust(0, 0, -max(width_of(t, lettering) for t in texts) - high * 0.2, 0)
        name, lettering = row.person.name, _font(high * 0.52, row.is_lit)
        if " " in name and width_of(name, lettering) * _SQUEEZED > words.width():
            draw_lines(painter, words, name, _font(high * 0.4, row.is_lit), ink, LEFT)
        else:
            draw_line(painter, words, name, lettering, ink, LEFT)

    def _paint_podium(self, painter: QPainter, area: QRectF, rows: Sequence[Row]) -> None:
        c, wide, high = colours(), area.width() / PODIUM, area.height()
        for row, column in zip(rows, (1, 0, 2), strict=False):
            is_first, rise = row.place == "1", 0.66 - 0.08 * int(row.place)
            step = QRectF(area.x() + column * wide, 0, wide * 0.97, high * rise)
            step.moveBottom(area.bottom())
            paint_card(painter, step, em(self))
            side = min(wide * (0.95 if is_first else 0.8), high * 0.32)
            disc = QRectF(step.center().x() - side / 2, step.y() - side * 1.03, side, side)
            mood = Mood.TRIUMPHANT if is_first else Mood.GLAD
            paint_portrait(painter, disc, row.person.portrait, row.person.colour, mood)
            if is_first:
                crown = QPointF(disc.center().x(), disc.y() - side * 0.13)
                fill_glyph(painter, CROWN, crown, side * 0.2, c.accent)
            line = QRectF(step.x() + wide * 0.06, step.y(), step.width() - wide * 0.12, high * 0.17)
            numeral = font(Typeface.TITLE, round(high * 0.13), 700)
            draw_line(painter, line, row.place, numeral, c.gold)
            line.translate(0, high * 0.155)
            draw = draw_lines if " " in row.person.name else draw_line
            draw(painter, line, row.person.name, _font(min(high * 0.06, wide / 6), True), c.text)
            line = QRectF(line.x(), line.bottom(), line.width(), high * 0.06)
            draw_line(painter, line, row.aside, _font(high * 0.04), c.muted)


def _font(pixels: float, bold: bool = False) -> QFont:
    return font(Typeface.TEXT, max(1, round(pixels)), 560 if bold else 400)
