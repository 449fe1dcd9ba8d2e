"""Portraits in rows, each with a name under it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleStateChangeEvent,
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.models.rows import ROOT, SPOKEN, Index, Role
from khuligan_gui.scene.portraits import Mood, paint_portrait
from khuligan_gui.ui.widgets.glyphs import TICK, stroke_glyph
from khuligan_gui.ui.widgets.keyboard import ENTER
from khuligan_gui.ui.widgets.measures import (
    draw_line,
    draw_lines,
    em,
    fill_round,
    outline_round,
    plain_tip,
    sized,
)
from khuligan_gui.ui.widgets.scrolling import dress_scroll_bars
from khuligan_gui.ui.widgets.theme import colours, faded

_Bar = Qt.ScrollBarPolicy
_UNDER = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop

# For most names, in ems.
_WIDE_ENOUGH = 8.5
# A name with fewer letters needs no tooltip.
_SURELY_WHOLE = 18


class Tile(NamedTuple):
    name: str
    likeness: Likeness | None
    # None where there is nothing to tick.
    is_ticked: bool | None = None
    note: str = ""


def paint_tick(painter: QPainter, disc: QRectF) -> None:
    """A ring round a portrait, and a tick at its foot."""
    c, side = colours(), disc.width()
    ring, radius = side * 0.08, side * 0.17
    pen = QPen(c.gold, max(2, side / 22))
    outline_round(painter, disc.adjusted(-ring, -ring, ring, ring), side, pen)
    centre = disc.bottomRight() - QPointF(1, 1) * side * 0.1
    badge = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    fill_round(painter, badge, radius, c.accent)
    stroke_glyph(painter, TICK, centre, radius * 0.6, c.on_accent)


class _Tiles(QAbstractListModel):
    tiles: Sequence[Tile] = ()
    has_names = True

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.tiles)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.AccessibleDescriptionRole:
            return self.property(SPOKEN)
        if not index.isValid():
            return None
        tile = self.tiles[index.row()]
        if role == Role.CheckStateRole and tile.is_ticked is not None:
            return Qt.CheckState.Checked if tile.is_ticked else Qt.CheckState.Unchecked
        if role == Role.ToolTipRole:
            is_in_view = self.has_names and len(tile.name) < _SURELY_WHOLE
            return None if is_in_view else plain_tip(tile.name)
        if role == Role.AccessibleTextRole:
            return f"{tile.name}, {tile.note}" if tile.note else tile.name
        return tile.name if role == Role.DisplayRole else None


class PortraitGrid(QListView):
    """A click, Space or Enter on a tile gives `pressed_at`. Its owner says what is ticked.

    Tiles are as large as lets them all be seen, between `least` and `most` ems wide; after that
    it scrolls. `shape` is a tile's height over its width: a square one has no room for its name.
    """

    pressed_at = Signal(int)
    # A right click on a tile, or F2.
    opened_at = Signal(int)
    # Another tile has become the current one.
    moved = Signal()
    is_centred = False
    # The size that it asks for, in ems.
    wanted = (0.0, 0.0)

    def __init__(self, name: str, least: float, most: float, shape: float = 1.1) -> None:
        super().__init__()
        self._least, self._most, self._shape = least, most, shape
        self._tiles = _Tiles(self)
        self._tiles.has_names = shape > 1
        self.setViewport(QWidget())
        self.setModel(self._tiles)
        self.setItemDelegate(_Painting(self))
        dress_scroll_bars(self)
        self.setAccessibleName(name)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(_Bar.ScrollBarAlwaysOff)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._click)

    @property
    def tiles(self) -> Sequence[Tile]:
        return self._tiles.tiles

    @property
    def focus_colour(self) -> QColor:
        return colours().text

    def show_tiles(self, tiles: Sequence[Tile]) -> None:
        model, current = self._tiles, self.currentIndex().row()
        if tiles and len(tiles) == len(model.tiles):
            pairs = enumerate(zip(model.tiles, tiles, strict=True))
            ticked = [number for number, (old, new) in pairs if old.is_ticked != new.is_ticked]
            model.tiles = tiles
            model.dataChanged.emit(model.index(0), model.index(len(tiles) - 1))
            for number in ticked if self.isVisible() else ():
                self._tell_of_tick(number)
            return
        scrolled = self.verticalScrollBar().value()
        model.beginResetModel()
        model.tiles = tiles
        model.endResetModel()
        self._measure()
        self.doItemsLayout()
        self.move_to(min(current, len(tiles) - 1))
        self.verticalScrollBar().setValue(scrolled)

    def _tell_of_tick(self, number: int) -> None:
        """Qt does not, and a screen reader remembers what it last saw."""
        changed = QAccessible.State()
        changed.checked = True
        event = QAccessibleStateChangeEvent(self, changed)
        event.setChild(number)
        QAccessible.updateAccessibility(event)

    def move_to(self, number: int) -> None:
        self.setCurrentIndex(self._tiles.index(number))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, self._least), em(self, self._least * self._shape))

    def sizeHint(self) -> QSize:
        across, down = self.wanted
        return QSize(em(self, across), em(self, down)).expandedTo(self.minimumSizeHint())

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.moved.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.currentIndex().isValid() and event.reason() != Qt.FocusReason.MouseFocusReason:
            self.move_to(0)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F2 and self.currentIndex().isValid():
            self.opened_at.emit(self.currentIndex().row())
        elif event.key() not in (*ENTER, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif self.currentIndex().isValid() and not event.isAutoRepeat():
            self.pressed_at.emit(self.currentIndex().row())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        is_pointed_at = event.reason() is QContextMenuEvent.Reason.Mouse
        if (index := self.indexAt(event.pos()) if is_pointed_at else self.currentIndex()).isValid():
            self.opened_at.emit(index.row())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:
            self._measure()

    def paint_tile(self, painter: QPainter, area: QRectF, number: int, is_touched: bool) -> None:
        tile, c, is_named = self.tiles[number], colours(), self._shape > 1
        if is_touched:
            fill_round(painter, area, em(self, 0.7), faded(c.text, 0.08))
        disc = self.disc_in(area)
        self.paint_disc(painter, disc, tile)
        if tile.is_ticked:
            paint_tick(painter, disc)
        if is_named:
            words = area.adjusted(em(self, 0.2), 0, -em(self, 0.2), 0)
            words.setTop(disc.bottom() + disc.width() * 0.11)
            self.paint_name(painter, words, tile.name, 0.92, bool(tile.is_ticked))

    def disc_in(self, area: QRectF) -> QRectF:
        unit = area.height() / self._shape
        side = unit * (0.62 if self._shape > 1 else 0.8)
        return QRectF(area.center().x() - side / 2, area.y() + unit * 0.09, side, side)

    def paint_disc(self, painter: QPainter, disc: QRectF, tile: Tile) -> None:
        if tile.likeness:
            mood = Mood.GLAD if tile.is_ticked else Mood.CALM
            paint_portrait(painter, disc, tile.likeness.portrait, tile.likeness.colour, mood)

    def paint_name(
        self, painter: QPainter, area: QRectF, name: str, scale: float, bold: bool
    ) -> None:
        painter.save()
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        draw = draw_lines if " " in name and area.height() >= em(self, 1.65) else draw_line
        draw(painter, area, name, sized(self, scale, bold), colours().text, _UNDER)
        painter.restore()

    def _click(self, index: Index) -> None:
        self.pressed_at.emit(index.row())

    def _measure(self) -> None:
        count, bar = max(1, len(self.tiles)), em(self, 0.9)
        width, height, least = self.width() - 2, self.height(), em(self, self._least)
        for side in range(em(self, self._most), least - 1, -1):
            across = max(1, width // side)
            if is_whole := -(-count // across) * int(side * self._shape) <= height:
                break
        if not is_whole:
            across = max(1, (width - bar) // least)
            side = max(least, (width - bar) // across)
        rows, tall = -(-count // across), int(side * self._shape)
        left = top = 0
        if is_whole and self.is_centred:
            # The rows are evened out, so that nobody sits alone in the last.
            across = -(-count // rows)
            if self._shape > 1:
                side = max(side, min(width // across, em(self, _WIDE_ENOUGH)))
            left, top = (width - across * side) // 2, (height - rows * tall) // 2
        self.setVerticalScrollBarPolicy(
            _Bar.ScrollBarAlwaysOff if is_whole else _Bar.ScrollBarAlwaysOn
        )
        self.setViewportMargins(left, top, left, 0)
        self.setGridSize(QSize(side, tall))
        self.verticalScrollBar().setSingleStep(em(self, 2))


class _Painting(QStyledItemDelegate):
    def __init__(self, grid: PortraitGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, state = self._grid, option.state
        painter.save()
        is_touched = bool(state & QStyle.StateFlag.State_MouseOver)
        grid.paint_tile(painter, QRectF(option.rect), index.row(), is_touched)
        if state & QStyle.StateFlag.State_HasFocus:
            outline_round(painter, option.rect, em(grid, 0.7), QPen(grid.focus_colour, 2))
        painter.restore()
