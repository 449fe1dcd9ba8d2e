"""The scoresheet's view: its measures, its scrolling and its clicks."""

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QToolTip

from khuligan_gui.control.shown import Shown
from khuligan_gui.core.dice import SECTORS, Sector
from khuligan_gui.core.moves import Choice, Declare
from khuligan_gui.i18n import _
from khuligan_gui.models.scoresheet import TOTAL_ROW, Kind, Scoresheet
from khuligan_gui.ui.board.sheet_painting import Cells, Marks, Names, Sectors
from khuligan_gui.ui.parts.measures import em, plain_tip
from khuligan_gui.ui.parts.rows_view import QuietTable

# In ems: a column with room for a name across it, and one with room for the figures only.
_NAMED, _NARROW = 4.2, 1.8
_SECTORS = 3.1


class SheetView(QuietTable):
    declared = Signal(object)

    def __init__(self, shown: Shown) -> None:
        super().__init__()
        self._shown = shown
        self.sheet = Scoresheet(shown, self)
        self.marks = Marks()
        self._followed: object = None
        self._names = Names(self, shown)
        self.setModel(self.sheet)
        self.setHorizontalHeader(self._names)
        self.setVerticalHeader(Sectors(self))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setItemDelegate(Cells(self, self.sheet, shown, self.marks))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setMouseTracking(True)
        self.clicked.connect(self._declare)
        self.activated.connect(self._declare)
        self.sheet.modelReset.connect(self.measure)
        shown.changed.connect(self.refresh)
        self.retranslate()

    def refresh(self) -> None:
        game = self._shown.game
        if (
            turn := (game.id, game.position.to_move, game.position.frames_played)
        ) != self._followed:
            self._followed = turn
            self._names.viewport().update()
        self._follow()

    def retranslate(self) -> None:
        self.setAccessibleName(_("Scoresheet"))

    def mark_hint(self, best: Choice | None) -> None:
        if (hinted := best.sector if isinstance(best, Declare) else None) != self.marks.hinted:
            self.marks.hinted = hinted
            self.viewport().update()

    def centre_of(self, seat: int, sector: Sector) -> QPoint:
        return self.visualRect(self.sheet.index(sector - 1, seat)).center()

    def measure(self) -> None:
        seats, room = self.sheet.columnCount(), self.width() - em(self, _SECTORS)
        scrolls = room // seats < em(self, _NARROW)
        self.verticalHeader().setFixedWidth(em(self, _SECTORS))
        self._names.are_upright = not scrolls and room // seats < em(self, _NAMED)
        self._names.setFixedHeight(em(self, 5.2 if self._names.are_upright else 2.4))
        in_view = max(1, room // em(self, _NAMED + 0.6)) if scrolls else seats
        # Columns differ by a pixel, so that those in view fill the room exactly.
        for seat in range(seats):
            self._names.resizeSection(seat, room * (seat + 1) // in_view - room * seat // in_view)
        policy = Qt.ScrollBarPolicy
        self.setHorizontalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        self.updateGeometries()
        self._follow()

    def _follow(self) -> None:
        """Keep the current column in view, with the last score to its left."""
        left = self._names.sectionPosition(max(0, self._shown.position.seat - 1))
        self.horizontalScrollBar().setValue(left)

    def _is_offered(self, index: QModelIndex) -> bool:
        in_sectors = index.isValid() and index.row() < TOTAL_ROW
        return in_sectors and self.sheet.cell(index.row(), index.column()).kind is Kind.OFFERED

    def _declare(self, index: QModelIndex) -> None:
        if self._is_offered(index):
            self.declared.emit(SECTORS[index.row()])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_offered = self._is_offered(self.indexAt(event.position().toPoint()))
        shape = Qt.CursorShape
        self.viewport().setCursor(shape.PointingHandCursor if is_offered else shape.ArrowCursor)

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        # A narrow column has no room for the name or the words.
        if (index := self.indexAt(event.pos())).isValid():
            words = self.sheet.cell(index.row(), index.column()).words
            text = " — ".join(filter(None, (self._shown.game.name(index.column()), words)))
            QToolTip.showText(event.globalPos(), plain_tip(text), self)
        return True
