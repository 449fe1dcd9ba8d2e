"""The live game: the board, with its small buttons, its remarks and its side panel."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from khuligan_gui.control.feats import earlier_totals, personal_bests
from khuligan_gui.control.play import Play
from khuligan_gui.control.recording import Recording
from khuligan_gui.control.turn import Phase
from khuligan_gui.core.game import Game
from khuligan_gui.core.modes import DiceFrom
from khuligan_gui.i18n import _
from khuligan_gui.ui.board.board import Board
from khuligan_gui.ui.screens.play.side import Side
from khuligan_gui.ui.shell.actions import Actions
from khuligan_gui.ui.shell.navigator import Screen
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.wording import terms
from khuligan_gui.wording.names import isolated, named


class PlayScreen(Screen):
    is_kept = True

    def __init__(
        self,
        board: Board,
        play: Play,
        side: Side,
        actions: Actions,
        recording: Recording,
        seed: int | None,
    ) -> None:
        super().__init__()
        self.board, self.side, self._play, self._actions = board, side, play, actions
        self._recording, self._seed = recording, seed
        self._judged: object = None
        small = partial(Button, scale=0.95, height=2.4)
        keys = ("undo", "hint", "pause", "review", "evening")
        self.buttons = {key: small().follow(actions[key]) for key in keys}
        self.buttons["menu"] = small(act=self.open_menu)
        for button in self.buttons.values():
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            board.buttons.add((button, 1))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(board)
        board.intended.connect(play.act)
        actions["tell"].triggered.connect(board.announcer.tell_standings)
        play.changed.connect(self.refresh)
        side.wanted.connect(self._place_side)

    def arrive(self) -> None:
        self.refresh()
        self.board.announcer.tell_position()
        self.board.take_focus()

    def retranslate(self) -> None:
        self._judged = None
        self.side.retranslate()
        self.refresh()

    def refresh(self) -> None:
        turn = self._play.turn
        game, is_over = turn.game, turn.phase is Phase.OVER
        if is_over and self._judged is not game.position:
            self._judged = game.position
            self.board.ending.news = self._news(game)
            if game.position.seats == 1:
                read = partial(earlier_totals, game, 0)
                self.board.ending.earlier = self._recording.read(read, list[int]())
        has_hint = game.coaching_allowed and game.setup.mode.dice is not DiceFrom.SCOREPAD
        for key, is_shown in {
            "undo": not is_over,
            "hint": not is_over and has_hint and not game.bots_only,
            "pause": not is_over and game.bots_only,
            "review": is_over,
            "evening": is_over and game.position.seats > 1 and not game.setup.kind,
        }.items():
            self.buttons[key].setVisible(is_shown)
        self.buttons["menu"].label(_("Menu"))
        remark, sequel = self._play.occasion
        self.board.ending.standing = sequel.standing if sequel else ""
        self.board.remark(" · ".join(filter(None, (remark, *_remarks(game, self._seed)))))
        self.side.refresh()
        self.board.show_turn(turn)

    def open_menu(self) -> None:
        from khuligan_gui.ui.screens.play.table_menu import TableMenu

        TableMenu(self, self._actions)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif not event.isAutoRepeat():
            self.open_menu()

    def _place_side(self, is_wanted: bool) -> None:
        self.board.set_side(self.side.panel if is_wanted else None, ems=26)

    def _news(self, game: Game) -> str:
        seats = self._recording.read(partial(personal_bests, game), list[int]())
        names = [named(game, seat) for seat in seats]
        return _("A personal best: {names}!").format(names=terms.listed(names)) if names else ""


def _remarks(game: Game, seed: int | None) -> list[str]:
    setup = game.setup
    if seed is not None and not setup.deal:
        seeded = _("Seeded dice ({seed})").format(seed=seed)
    else:
        seeded = _("Seeded dice") if game.seeded else ""
    remarks = (
        seeded,
        setup.deal and _("Deal “{deal}”").format(deal=isolated(" ".join(setup.deal.split()))),
        _("Real dice") if setup.mode.dice is DiceFrom.REAL else "",
        terms.stakes_line(setup.stakes) if setup.stakes else "",
        terms.take_backs(game.take_backs) if game.take_backs else "",
        terms.house_rules(setup.agreed_rules),
    )
    return list(filter(None, remarks))
