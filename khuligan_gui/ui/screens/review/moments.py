"""The list of a game's key moments: its slips and its turns of luck."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _
from khuligan_gui.ui.board.slips import GradedRows
from khuligan_gui.wording import sheets
from khuligan_gui.wording.verdicts import Moment

_UP_AND_DOWN = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Moments(GradedRows):
    # The cursor of a row.
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__((1, 0, 2), scale=0.9, wide=2)
        self.cursors: list[int] = []
        self._is_following = False
        self.setAccessibleName(_("Key moments"))
        # Not on a change of the current row, which merely gaining the focus makes.
        self.selectionModel().selectionChanged.connect(self._pick)
        self.activated.connect(self._select)

    def fill(self, game: Game, moments: Sequence[Moment], looks: Sequence[Likeness]) -> None:
        self.cursors = [moment.cursor for moment in moments]
        self.grades = [moment.grade for moment in moments]
        self.rows.set_rows(sheets.moment_rows(game, moments), [looks[m.seat] for m in moments])

    def follow(self, cursor: int) -> None:
        self._is_following = True
        if cursor in self.cursors:
            self.selectRow(row := self.cursors.index(cursor))
            self.scrollTo(self.rows.index(row, 0))
        else:
            self.clearSelection()
        self._is_following = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The other arrows step through the game."""
        if event.key() in _UP_AND_DOWN:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _select(self, index: QModelIndex) -> None:
        self.selectRow(index.row())

    def _pick(self) -> None:
        for index in () if self._is_following else self.selectionModel().selectedRows():
            self.picked.emit(self.cursors[index.row()])
