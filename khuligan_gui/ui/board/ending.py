"""The final standings, on a card over the felt."""

from PySide6.QtCore import QEvent, QObject, QRect, QTimer
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.shown import Shown
from khuligan_gui.core.standings import standings
from khuligan_gui.i18n import _
from khuligan_gui.ui.parts.card import Card
from khuligan_gui.ui.parts.measures import CENTRE, em
from khuligan_gui.ui.parts.rows_view import RowsView
from khuligan_gui.ui.parts.text import Text
from khuligan_gui.wording import sheets


class Ending(Card):
    def __init__(self, shown: Shown, table: QWidget) -> None:
        self.title, self.standings = Text(1.15, bold=True), RowsView((1, 0), scale=1.2)
        super().__init__(self.title, self.standings, margin=0.9)
        self._shown, self._table = shown, table
        self.title.setAlignment(CENTRE)
        self.setParent(table)
        self.hide()
        self._wait = QTimer(self, singleShot=True)
        self._wait.timeout.connect(self.refresh)
        table.installEventFilter(self)

    def wait(self, seconds: float) -> None:
        """Let the last dice and the celebration be seen first."""
        if seconds:
            self.hide()
            self._wait.start(round(seconds * 1000))

    def refresh(self) -> None:
        game = self._shown.game
        if not game.position.finished:
            self._wait.stop()
            self.hide()
        elif not self._wait.isActive():
            self.title.setText(_("Final standings"))
            self.standings.setAccessibleName(_("Final standings"))
            seats = [standing.seat for standing in standings(game.position)]
            self.standings.rows.set_rows(sheets.ending_rows(game), seats)
            self._place()
            self.show()
            self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        room = self._table.rect()
        highest, around = room.height() - em(self, 3), em(self, 3.9)
        for scale in (1.25, 1.1, 1, 0.9, 0.8):
            self.standings.scale = scale
            if (
                wanted := self.standings.height_for(self._shown.position.seats) + around
            ) <= highest:
                break
        self.standings.measure()
        height = min(wanted, highest)
        width = em(self, 11 + 4 * self.standings.rows.columnCount())
        place = QRect(0, 0, min(width, room.width() - em(self, 3)), height)
        place.moveCenter(room.center())
        # As high as looks right, so that the last frame's tray stays in view where it can.
        place.moveTop(max(em(self, 1.5), (room.height() * 3 // 4 - height) // 2))
        self.setGeometry(place)
