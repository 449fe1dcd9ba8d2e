"""The chairs round the felt, in their order."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QVBoxLayout

from khuligan_gui.control.chairs import Chairs
from khuligan_gui.core.players import MAX_PLAYERS
from khuligan_gui.i18n import _
from khuligan_gui.scene.portraits import Mood, paint_portrait
from khuligan_gui.ui.people.grid import PortraitGrid, Tile
from khuligan_gui.ui.shell.appearance import Appearance
from khuligan_gui.ui.widgets.felt import CHALK, paint_felt
from khuligan_gui.ui.widgets.glyphs import stroke_glyph
from khuligan_gui.ui.widgets.measures import (
    draw_line,
    draw_lines,
    em,
    fill_round,
    outline_round,
    sized,
    width_of,
)
from khuligan_gui.ui.widgets.panels import Panel
from khuligan_gui.ui.widgets.theme import colours, faded

_CROSS = (((-1, -1), (1, 1)), ((-1, 1), (1, -1)))
_PLUS = (((-1, 0), (1, 0)), ((0, -1), (0, 1)))
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class ChairsView(PortraitGrid):
    """After the last chair stands an empty one, which seats a guest."""

    is_centred = True
    opened = Signal(int)
    removed = Signal(int)

    def __init__(self, chairs: Chairs) -> None:
        super().__init__(_("At the table"), 5.4, 11, 1.1)
        self._chairs, self._dragged, self._has_moved = chairs, -1, False
        self.setAccessibleDescription(
            _("Enter changes a player, Delete takes them away, Shift and an arrow moves them.")
        )
        self.pressed_at.connect(self._press)
        chairs.changed.connect(self._refresh)
        self._refresh()

    @property
    def has_room_below(self) -> bool:
        return self.viewportMargins().top() >= em(self, 0.9)

    @property
    def focus_colour(self) -> QColor:
        return CHALK

    def cross_at(self, area: QRectF) -> QRectF:
        disc, side = self.disc_in(area), min(em(self, 1.7), area.height() * 0.22)
        return QRectF(disc.right() - side * 0.6, disc.top() - side * 0.15, side, side)

    def paint_tile(self, painter: QPainter, area: QRectF, number: int, is_touched: bool) -> None:
        tile, disc, c = self.tiles[number], self.disc_in(area), colours()
        side = disc.width()
        if is_touched:
            fill_round(painter, area, em(self, 0.7), faded(CHALK, 0.1))
        if tile.likeness:
            fill_round(painter, disc.translated(0, side / 22), side, QColor(0, 0, 0, 80))
            mood = Mood.GLAD if is_touched else Mood.EAGER
            paint_portrait(painter, disc, tile.likeness.portrait, tile.likeness.colour, mood)
        else:
            chalk = QPen(faded(CHALK, 0.75), max(1.5, side / 45), Qt.PenStyle.DashLine)
            outline_round(painter, disc, side / 2, chalk)
            for stroke in _PLUS:
                stroke_glyph(painter, stroke, disc.center(), side / 7, CHALK)
        self._paint_plate(painter, area, tile)
        if tile.likeness and self._chairs.all[1:]:
            cross = self.cross_at(area)
            fill_round(painter, cross, cross.width() / 2, c.card)
            for stroke in _CROSS:
                stroke_glyph(painter, stroke, cross.center(), cross.width() / 5.2, c.muted)
        if tile.note:
            high = min(em(self, 1.6), side * 0.36)
            badge = QRectF(disc.left() - high * 0.5, disc.top(), high * 1.8, high)
            fill_round(painter, badge, high / 2, c.accent)
            points = f"+{self._chairs.all[number].head_start}"
            draw_line(painter, badge, points, sized(self, high / em(self, 1.55), True), c.on_accent)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        seat, step = self.currentIndex().row(), _STEPS.get(Qt.Key(event.key()))
        if not self._is_taken(seat):
            super().keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removed.emit(seat)
        elif step and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._move(seat, seat + step)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragged, self._has_moved = self.indexAt(event.position().toPoint()).row(), False
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second half would take away whoever has just moved under the pointer."""
        self._has_moved = True

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        under = self.indexAt(event.position().toPoint()).row()
        is_held = event.buttons() & Qt.MouseButton.LeftButton and self._is_taken(self._dragged)
        if is_held and self._is_taken(under) and under != self._dragged:
            self._move(self._dragged, under)
            self._dragged, self._has_moved = under, True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        is_on_cross = self.cross_at(QRectF(self.visualRect(index))).contains(event.position())
        if (
            self._has_moved
            or index.row() != self._dragged
            or event.button() != Qt.MouseButton.LeftButton
        ):
            return
        if is_on_cross and self._is_taken(index.row()) and self._chairs.all[1:]:
            self.removed.emit(index.row())
        elif index.isValid():
            self._press(index.row())

    def _paint_plate(self, painter: QPainter, area: QRectF, tile: Tile) -> None:
        c, scale = colours(), min(1.2, max(0.88, area.height() / em(self, 8.3)))
        font, pad = sized(self, scale, bold=tile.likeness is not None), em(self, 0.35)
        wanted, widest = width_of(tile.name, font) + 4 * pad, area.width() - pad
        top = self.disc_in(area).bottom() - area.height() * 0.03
        is_wrapped = wanted > widest * 1.06 + 2.6 * pad and " " in tile.name
        high = min(em(self, scale * (2.7 if is_wrapped else 1.75)), area.bottom() - top - 2)
        plate = QRectF(area.center().x() - min(wanted, widest) / 2, top, min(wanted, widest), high)
        fill_round(painter, plate, em(self, scale * 0.8), c.card)
        painter.setClipRect(plate, Qt.ClipOperation.IntersectClip)
        draw, ink = draw_lines if is_wrapped else draw_line, c.text if tile.likeness else c.muted
        draw(painter, plate.adjusted(pad * 0.7, 0, -pad * 0.7, 0), tile.name, font, ink)
        painter.setClipping(False)

    def _is_taken(self, seat: int) -> bool:
        return 0 <= seat < len(self._chairs.all)

    def _move(self, seat: int, to: int) -> None:
        if self._is_taken(to):
            self._chairs.move(seat, to)
            self.move_to(to)

    def _press(self, seat: int) -> None:
        if self._is_taken(seat):
            self.opened.emit(seat)
        else:
            self._chairs.set_count(seat + 1)

    def _refresh(self) -> None:
        chairs, note = self._chairs, _("head start: {points}")
        tiles = [
            Tile(name, look, note=note.format(points=chair.head_start) if chair.head_start else "")
            for chair, name, look in zip(chairs.all, chairs.names, chairs.likenesses, strict=True)
        ]
        have_come = 0 < sum(tile.likeness is not None for tile in self.tiles) < len(tiles)
        self.show_tiles(tiles if len(tiles) == MAX_PLAYERS else [*tiles, Tile(_("Guest"), None)])
        if have_come:
            self.scrollToBottom()


class Felt(Panel):
    """In the colours of the table that is in use."""

    def __init__(self, view: ChairsView, appearance: Appearance) -> None:
        super().__init__(QVBoxLayout(), margin=1.2)
        self._appearance, self._view = appearance, view
        view.model().modelReset.connect(self.update)
        self.add(view)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = em(self)
        with QPainter(self) as painter:
            inner = paint_felt(painter, QRectF(self.rect()), unit, self._appearance.skin.table)
            if self._view.has_room_below:
                foot = inner.adjusted(unit, inner.height() - 2.2 * unit, -unit, -0.4 * unit)
                told = _("Click a player for a portrait or a head start. Drag to change seats.")
                draw_line(painter, foot, told, sized(self, 0.88), CHALK)
