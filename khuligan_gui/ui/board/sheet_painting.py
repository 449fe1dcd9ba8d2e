"""How the scoresheet's names, sectors and cells are painted."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from khuligan_gui.control.shown import Shown
from khuligan_gui.core.dice import SECTORS, Sector
from khuligan_gui.models.rows import Index
from khuligan_gui.models.scoresheet import TOTAL_ROW, Cell, Kind, Scoresheet
from khuligan_gui.scene.light import paint_star
from khuligan_gui.scene.pips import paint_flat_die
from khuligan_gui.ui.parts.measures import (
    CENTRE,
    LEFT,
    draw_line,
    em,
    fill_round,
    outline_round,
    sized,
    width_of,
)
from khuligan_gui.ui.parts.rows_view import Header, QuietTable
from khuligan_gui.ui.theme import colours, column_tint, is_dark, seat_colour
from khuligan_gui.wording import terms

_CROWN = ((-1, 0.55), (-1.1, -0.5), (-0.5, 0), (0, -0.75), (0.5, 0), (1.1, -0.5), (1, 0.55))


@dataclass
class Marks:
    """What the board adds to the sheet."""

    hinted: Sector | None = None
    # The last score is still on its way to its cell.
    is_score_flying: bool = False


def _rule(painter: QPainter, area: QRect, row: int) -> None:
    """The line above a row; a stronger one above the totals."""
    colour = colours().muted if row == TOTAL_ROW else colours().line
    # Whole pixels of the screen, or at 150% every other line would be thicker.
    ratio = painter.device().devicePixelRatioF()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(QRectF(area.x(), area.y(), area.width(), max(1, int(ratio)) / ratio), colour)


def _tint(painter: QPainter, area: QRect, seat: int, grown: tuple[int, int], radius: int) -> None:
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    fill_round(painter, area.adjusted(0, -grown[0], 0, grown[1]), radius, column_tint(seat))
    painter.restore()


def _offer(cell: Cell, font: QFont, room: float) -> str:
    """The fullest wording that every cell of the column has room for."""
    forms = ((cell.words, f"{terms.hits(6, 4)}: 24"), (cell.reckoning, "3×6=18"))
    fitting = (text for text, sample in forms if width_of(sample, font) * 0.85 < room)
    return next(fitting, cell.text) if cell.reckoning else cell.text


class Names(Header):
    def __init__(self, table: QuietTable, shown: Shown) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        # Turned on end, so that a dozen columns fit.
        self.are_upright = False
        self._table, self._shown = table, shown

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        table, seat = self._table, logicalIndex
        painter.fillRect(rect, colours().card)
        if seat == self._shown.position.to_move:
            _tint(painter, rect, seat, (0, rect.height()), em(table, 0.6))
        name, pad = self.model().headerData(seat, self.orientation()) or "", em(table, 0.25)
        # Namesakes are told apart by the end of the name.
        colour, cut = seat_colour(seat), Qt.TextElideMode.ElideMiddle
        if self.are_upright:
            painter.translate(rect.left(), rect.bottom())
            painter.rotate(-90)
            area = QRectF(pad, 0, rect.height() - 2 * pad, rect.width())
            draw_line(painter, area, name, sized(table, 0.92, bold=True), colour, LEFT, cut)
        else:
            area = QRectF(rect).adjusted(pad, 0, -pad, 0)
            draw_line(painter, area, name, sized(table, 1.05, bold=True), colour, CENTRE, cut)


class Sectors(Header):
    def __init__(self, table: QuietTable) -> None:
        super().__init__(Qt.Orientation.Vertical, table)
        self._table = table

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        table, row = self._table, logicalIndex
        painter.fillRect(rect, colours().card)
        _rule(painter, rect, row)
        text = self.model().headerData(row, self.orientation())
        if row == TOTAL_ROW:
            draw_line(
                painter, rect.adjusted(0, 0, -3, 0), text, sized(table, 0.82), colours().muted
            )
        elif SECTORS[row] is Sector.X:
            draw_line(painter, rect, text, sized(table, 1.3, bold=True), colours().text)
        else:
            side = min(em(table, 1.8), rect.height() * 0.76)
            square = QRectF(0, 0, side, side)
            square.moveCenter(QRectF(rect).center())
            paint_flat_die(painter, square, row + 1, None if is_dark() else colours().muted)


class Cells(QStyledItemDelegate):
    def __init__(self, table: QuietTable, sheet: Scoresheet, shown: Shown, marks: Marks) -> None:
        super().__init__(table)
        self._table, self._sheet, self._shown, self._marks = table, sheet, shown, marks

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, area, row, seat = self._table, option.rect, index.row(), index.column()
        painter.save()
        if seat == self._shown.position.to_move:
            below = 0 if row == TOTAL_ROW else area.height()
            _tint(painter, area, seat, (area.height(), below), em(table, 0.6))
        _rule(painter, area, row)
        cell = self._sheet.cell(row, seat)
        if cell.kind is not Kind.OPEN:
            inset = (min(em(table, 0.4), area.width() * 0.06), area.height() * 0.12)
            box = QRectF(area).adjusted(inset[0], inset[1] + 1, -inset[0], -inset[1])
            if row == TOTAL_ROW:
                self._paint_total(painter, box, cell, seat_colour(seat))
            else:
                self._paint_score(painter, box, cell, seat_colour(seat))
            if cell.kind is Kind.OFFERED and SECTORS[row] is self._marks.hinted:
                outline_round(painter, box, em(table, 0.45), QPen(colours().hint, em(table, 0.15)))
                paint_star(painter, box.topRight() + QPointF(-3, 4), em(table, 0.42))
        table.paint_focus(painter, option)
        painter.restore()

    def _paint_score(self, painter: QPainter, box: QRectF, cell: Cell, colour: QColor) -> None:
        table, radius = self._table, em(self._table, 0.45)
        scale = min(1.25, box.height() / em(table) * 0.85, box.width() / em(table) * 0.55)
        if cell.kind is Kind.OFFERED:
            outline_round(painter, box, radius, QPen(colours().muted, 1, Qt.PenStyle.DashLine))
            font = sized(table, min(scale, 0.88))
            ink = colours().text if cell.reckoning else colours().muted
            inner = box.adjusted(radius / 3, 0, -radius / 3, 0)
            draw_line(painter, inner, _offer(cell, font, inner.width()), font, ink)
        elif cell.kind is Kind.IN_PROGRESS:
            outline_round(painter, box, radius, QPen(colour, max(1.5, em(table) / 8)))
            draw_line(painter, box, cell.text, sized(table, scale), colour)
        elif cell.kind is Kind.SCORED:
            draw_line(painter, box, cell.text, sized(table, scale), colours().text)
        elif not self._marks.is_score_flying:
            spare = max(0, box.width() - em(table, 3.2)) / 2
            fill_round(painter, box.adjusted(spare, 0, -spare, 0), radius, colour)
            draw_line(painter, box, cell.text, sized(table, scale, bold=True), colours().card)

    def _paint_total(self, painter: QPainter, box: QRectF, cell: Cell, colour: QColor) -> None:
        table = self._table
        scale = min(1.6, box.height() / em(table) * 0.95, box.width() / em(table) * 0.56)
        font = sized(table, scale, bold=cell.kind is not Kind.OPENING_SUM)
        if cell.kind is not Kind.LEADING_TOTAL:
            draw_line(painter, box, cell.text, font, colours().text)
            return
        half, size = width_of(cell.text, font) / 2, em(table, 0.5)
        if box.width() / 2 > half + 2.7 * size:
            centre = box.center() - QPointF(half + 1.6 * size, 0)
        else:
            size = em(table, 0.3)
            centre = QPointF(box.center().x(), box.top() + size * 0.5)
            box = box.translated(0, size * 0.6)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([centre + QPointF(x, y) * size for x, y in _CROWN]))
        draw_line(painter, box, cell.text, font, colour)
