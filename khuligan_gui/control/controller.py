"""The one owner of the live game."""

from datetime import datetime

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.shown import Shown
from khuligan_gui.core.cup import Cup
from khuligan_gui.core.game import Game
from khuligan_gui.core.history import Step
from khuligan_gui.core.moves import Move
from khuligan_gui.core.undo import Undo, redo


class Controller(QObject):
    # The position is about to change: whatever was planned for the old one is void.
    moving = Signal()
    # The game has changed and nothing shows it yet: the moment to store it.
    recorded = Signal()
    # Just after `recorded`, when a move has ended the game.
    ended = Signal()
    # Another game has been put on the table.
    replaced = Signal()

    def __init__(self, game: Game, cup: Cup) -> None:
        super().__init__()
        self.game = game
        self.cup = cup
        self.shown = Shown(game)

    def start(self, game: Game) -> None:
        self._record(game)
        self.shown.show(game)
        self.replaced.emit()

    def throw(self) -> None:
        """Throw the cup. The views fall behind until the table calls catch_up."""
        move = self.cup.throw(self.game.position.dice_to_throw)
        seeded = self.game.seeded or self.cup.seed is not None
        self.shown.roll(self._play(self.game._replace(seeded=seeded), move))

    def play(self, move: Move) -> None:
        """A choice, or the faces of real dice: shown at once."""
        step = self._play(self.game, move)
        self.shown.show(self.game, step)

    def catch_up(self) -> None:
        if step := self.shown.rolling:
            self.shown.show(self.game, step)

    def go_back(self, way: Undo) -> None:
        take_backs = self.game.take_backs + way.is_take_back
        self._record(self.game.at(way.cursor)._replace(take_backs=take_backs))
        self.shown.show(self.game)

    def go_forward(self) -> None:
        if (cursor := redo(self.game)) is not None:
            self._record(self.game.at(cursor))
            self._tell_if_ended()
            self.shown.show(self.game)

    def count_hint(self) -> None:
        self._amend(self.game._replace(hints=self.game.hints + 1))

    def settle_up(self) -> None:
        self._amend(self.game.settle_up())

    def _amend(self, game: Game) -> None:
        """A change that leaves the position as it is."""
        self.catch_up()
        self.game = game
        self.recorded.emit()
        self.shown.show(game)

    def _play(self, game: Game, move: Move) -> Step:
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        after = game.play(move)._replace(played=now)
        self._record(after)
        self._tell_if_ended()
        return Step(game.position, move, after.position)

    def _record(self, game: Game) -> None:
        self.catch_up()
        self.moving.emit()
        self.game = game
        self.recorded.emit()

    def _tell_if_ended(self) -> None:
        if self.game.position.finished:
            self.ended.emit()
