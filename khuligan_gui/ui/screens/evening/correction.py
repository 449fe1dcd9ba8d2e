"""A recorded game on the board again, so that any of its cells can be corrected alone."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout

from khuligan_gui.control.controller import Controller
from khuligan_gui.control.intents import Verb
from khuligan_gui.control.play import Play
from khuligan_gui.control.turn import Offer, Phase
from khuligan_gui.core.standings import standings
from khuligan_gui.i18n import _
from khuligan_gui.models import dates
from khuligan_gui.storage.tables.evenings import played_at
from khuligan_gui.ui.board.board import Board
from khuligan_gui.ui.board.log_view import LogView
from khuligan_gui.ui.shell.navigator import Navigator, Screen
from khuligan_gui.ui.widgets.panels import Card
from khuligan_gui.ui.widgets.rows_view import RowsView
from khuligan_gui.ui.widgets.text import heading
from khuligan_gui.wording import sheets, turn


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
        self.places = RowsView((1, 0), 1.1)
        self.places.setAccessibleName(_("Final standings"))
        self.log = LogView(controller.shown)
        self.log.setAccessibleName(_("Log"))
        parts = (heading(_("Final standings")), (self.places, 2), heading(_("Log")), (self.log, 3))
        board.is_sheet_first = True
        board.set_side(Card(*parts))
        board.intended.connect(play.act)
        play.changed.connect(self.refresh)
        controller.shown.stepped.connect(self.corrected)
        play.went_on.connect(navigator.back)
        self.setAccessibleName(_("Correct a score"))

    def arrive(self) -> None:
        self.refresh()
        self.board.sheet.setFocus()
        self.board.announcer.speech.say(self.board.turn.prompt)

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
                keys_told="",
                keys={},
            )
        game, looks = now.game, self.controller.shown.likenesses
        ranked = [looks[standing.seat] for standing in standings(game.position)]
        self.places.rows.set_rows(sheets.standing_rows(game), ranked)
        follows = _("Totals, places and chips follow each correction.")
        self.board.remark(f"{dates.moment(played_at(game))} · {follows}")
        self.board.show_turn(now)
        if now.phase is Phase.PICK and self.board.hasFocus():
            # The sheet is all that there is to use here.
            self.board.sheet.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self._navigator.back()
        else:
            event.ignore()
