"""The button that puts a person's slips to them again."""

from collections.abc import Callable, Sequence

from khuligan_gui.control.reviewing import Reviewing
from khuligan_gui.core.game import Game
from khuligan_gui.core.position import Position
from khuligan_gui.i18n import _
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.wording.names import named

# Given the game, a seat, and the positions in which that player slipped.
Retry = Callable[[Game, int, Sequence[Position]], object]


class RetryButton(Button):
    """Where several people slipped, it is for the one whose moment is looked at, and says so."""

    def __init__(self, reviewing: Reviewing, retry: Retry) -> None:
        super().__init__(act=self._press)
        self._reviewing, self._retry = reviewing, retry
        self._slips: dict[int, list[Position]] = {}
        self._seat = 0
        reviewing.judged.connect(self._gather)
        reviewing.moved.connect(self._follow)
        self._follow()

    def _gather(self) -> None:
        game = self._reviewing.game
        for slip in self._reviewing.slips:
            position = game.history.positions[slip.decision.cursor]
            if not game.bot_at(position):
                self._slips.setdefault(position.seat, []).append(position)
        self._seat = min(self._slips, default=0)

    def _follow(self) -> None:
        game, mover = self._reviewing.game, self._reviewing.moment.position.to_move
        if mover is not None and mover in self._slips:
            self._seat = mover
        self.setEnabled(bool(self._slips))
        if self._slips and sum(not player.bot for player in game.setup.players) > 1:
            self.label(_("Retry mistakes: {name}").format(name=named(game, self._seat)))
        else:
            self.label(_("Retry my mistakes"))

    def _press(self) -> None:
        self._retry(self._reviewing.game, self._seat, self._slips[self._seat])
