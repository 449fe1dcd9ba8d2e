"""The log: each frame with its dice, and each correction."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from khuligan_gui.control.shown import ShownGame
from khuligan_gui.i18n import _
from khuligan_gui.models.log import THROWS, Log
from khuligan_gui.models.rows import LIKENESS, Index
from khuligan_gui.scene.portraits import paint_portrait
from khuligan_gui.ui.widgets.measures import LEFT, draw_line, draw_lines, em, sized
from khuligan_gui.ui.widgets.rows_view import QuietTable
from khuligan_gui.ui.widgets.theme import colours


class LogView(QuietTable):
    def __init__(self, shown: ShownGame) -> None:
        super().__init__()
        self.setModel(Log(shown, self))
        self.setItemDelegate(_Entries(self))
        self.setSelectionMode(QuietTable.SelectionMode.NoSelection)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def measure(self) -> None:
        self.verticalHeader().setDefaultSectionSize(em(self, 2.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            text, font = _("Each finished turn is listed here."), sized(self, 0.9)
            with QPainter(self.viewport()) as painter:
                draw_lines(painter, self.viewport().rect(), text, font, colours().muted)


class _Entries(QStyledItemDelegate):
    def __init__(self, view: LogView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, area, unit = self._view, QRectF(option.rect), em(self._view)
        if likeness := self._view.model().data(index, LIKENESS):
            square = QRectF(area.x(), area.center().y() - 0.95 * unit, 1.9 * unit, 1.9 * unit)
            paint_portrait(painter, square, likeness.portrait, likeness.colour)
        area.setLeft(area.x() + 2.4 * unit)
        font, text = sized(view, 0.92), index.data()
        if throws := index.data(THROWS):
            upper = area.adjusted(0, 0, 0, -1.1 * unit)
            # A long name gives way, so that the score at the end is still read.
            draw_line(
                painter, upper, text, font, colours().text, LEFT, Qt.TextElideMode.ElideMiddle
            )
            area.setTop(upper.bottom() - 0.2 * unit)
            draw_line(painter, area, throws, sized(view, 0.8), colours().muted, LEFT)
        else:
            draw_lines(painter, area, text, font, colours().text, LEFT)
        view.paint_focus(painter, option)
