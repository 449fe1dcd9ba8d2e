"""The card under the scoresheet: the log, and the coach's pages once they are asked for."""

from PySide6.QtCore import QModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from khuligan_gui.control.shown import Shown
from khuligan_gui.control.sitting import Sitting
from khuligan_gui.i18n import _
from khuligan_gui.models.log import ROUND, Log
from khuligan_gui.models.rows import SEAT, Index
from khuligan_gui.solver.findings import Advice
from khuligan_gui.ui.board.chances import draw_chances
from khuligan_gui.ui.parts.card import Pages
from khuligan_gui.ui.parts.measures import LEFT, draw_line, em, fill_round, sized
from khuligan_gui.ui.parts.plot import Plot
from khuligan_gui.ui.parts.rows_view import QuietTable, RowsView
from khuligan_gui.ui.theme import colours, seat_colour
from khuligan_gui.wording import sheets, verdicts


class Side(Pages):
    def __init__(self, sitting: Sitting) -> None:
        self.log, self.graph, self.options = LogView(sitting.shown), Plot(), RowsView(scale=0.9)
        super().__init__(self.log, self.graph, self.options)
        self._sitting = sitting
        self._hint: Advice | None = None
        # Where to go back to when the hint is put away.
        self._before_hint: QWidget = self.log
        self.tabs[self.graph].hide()
        self.options.activated.connect(self._choose)
        sitting.chances.changed.connect(self.refresh_graph)

    def refresh(self) -> None:
        self.tabs[self.log].label(_("Log"))
        self.log.setAccessibleName(_("Log"))
        self.tabs[self.options].label(_("Hint"))
        self.options.setAccessibleName(_("The choices, best first"))
        hint = self._sitting.coach.hint
        self.tabs[self.options].setVisible(hint is not None)
        if hint and hint is not self._hint:
            self.refresh_options(hint)
            if self.page and self.page is not self.options:
                self._before_hint = self.page
            self.turn_to(self.options)
        elif not hint and self.page is self.options:
            self.turn_to(self._before_hint)
        self._hint = hint

    def refresh_options(self, hint: Advice) -> None:
        self.options.rows.set_rows(sheets.option_rows(hint))
        self.options.selectRow(0)

    def refresh_graph(self) -> None:
        chances, game, tab = self._sitting.chances, self._sitting.shown.game, self.tabs[self.graph]
        tab.label(verdicts.chance_title(game.position))
        if chances.is_on == tab.isHidden():
            tab.setVisible(chances.is_on)
            self._before_hint = self.graph if chances.is_on else self.log
            self.turn_to(self._before_hint)
        draw_chances(self.graph, game, chances.points)

    def _choose(self, index: QModelIndex) -> None:
        if self._hint:
            self._sitting.hand.choose(self._hint.options[index.row()].choice)


class LogView(QuietTable):
    def __init__(self, shown: Shown) -> None:
        super().__init__()
        self.setModel(Log(shown, self))
        self.setItemDelegate(_Entries(self))
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def measure(self) -> None:
        self.verticalHeader().setDefaultSectionSize(em(self, 1.45))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            text, font = _("Each finished turn is listed here."), sized(self, 0.88)
            with QPainter(self.viewport()) as painter:
                draw_line(painter, self.viewport().rect(), text, font, colours().muted)


class _Entries(QStyledItemDelegate):
    def __init__(self, view: LogView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, area, unit = self._view, QRectF(option.rect), em(self._view)
        if round_number := index.data(ROUND):
            margin = QRectF(area.x(), area.y(), 1.4 * unit, area.height())
            draw_line(painter, margin, str(round_number), sized(view, 0.78), colours().muted)
        mark = QRectF(area.x() + 1.5 * unit, area.center().y() - 0.45 * unit, unit / 4, 0.9 * unit)
        fill_round(painter, mark, unit / 8, seat_colour(index.data(SEAT)))
        colour = colours().muted if index.row() else colours().text
        line = area.adjusted(2.2 * unit, 0, 0, 0)
        # A long name gives way, so that the score at the end is still read.
        cut = Qt.TextElideMode.ElideMiddle
        draw_line(painter, line, index.data(), sized(view, 0.9), colour, LEFT, cut)
        view.paint_focus(painter, option)
