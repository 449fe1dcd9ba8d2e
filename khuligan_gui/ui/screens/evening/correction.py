"""A recorded game on the board again, so that any of its cells can be corrected alone."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout

from khuligan_gui.control.controller import Controller
from khuligan_gui.control.intents import Verb
from khuligan_gui.control.play import Play
from khuligan_gui.control.turn import Offer, Phase
from khuligan_gui.i18n import _
from khuligan_gui.ui.board.board import Board
from khuligan_gui.ui.shell.navigator import Navigator, Screen
from khuligan_gui.wording import terms, turn


class CorrectionScreen(Screen):
    """Its controller records each correction at once, so there is nothing to save."""

    # Once the correction is in the records.
    corrected = Signal()

    def __init__(
        self, navigator: Navigator, board: Board, controller: Controller, play: Play
    ) -> None:
        super().__init__()
        self.board, self.controller, self._play = board, controller, play
        self._navigator = navigator
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(board)
        board.intended.connect(play.act)
        play.changed.connect(self.refresh)
        controller.shown.stepped.connect(self.corrected)
        play.went_on.connect(navigator.back)
        self.setAccessibleName(_("Correct a score"))

    def arrive(self) -> None:
        self.refresh()
        self.board.sheet.setFocus()

    def depart(self) -> None:
        self.controller.shown.catch_up()

    def refresh(self) -> None:
        now = self._play.turn
        if now.phase is Phase.OVER:
            advice = _("Choose the cell that is wrong, and type the right score.")
            # Not as an ending, whose card would cover the sheet.
            now = now._replace(
                phase=Phase.PICK,
                prompt=f"{turn.headline(now.game)} {advice}",
                main=Offer(Verb.GO_ON, _("Done"), _("Esc"), is_urged=True),
                keys={},
            )
        stakes = now.game.setup.stakes
        follows = _("Totals, places and chips follow each correction.")
        self.board.remark(f"{terms.stakes_line(stakes)} · {follows}" if stakes else follows)
        self.board.show_turn(now)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self._navigator.back()
        else:
            event.ignore()
