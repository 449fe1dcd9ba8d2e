"""The one owner of a game that is being played."""

from datetime import datetime

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.likeness import likenesses
from khuligan_gui.control.recording import Recording
from khuligan_gui.control.saving import Saving
from khuligan_gui.control.shown import ShownGame
from khuligan_gui.core.cup import Cup
from khuligan_gui.core.game import Game
from khuligan_gui.core.history import Step
from khuligan_gui.core.modes import DiceFrom
from khuligan_gui.core.moves import Move, Throw
from khuligan_gui.core.players import Player
from khuligan_gui.core.undo import Undo, redo


class Controller(QObject):
    """Every change goes one way: the core gives a new Game, it is stored, and only then shown.

    With no `saving` or `recording` it stores nothing, which suits a drill. An illegal move raises
    IllegalMove and changes nothing.
    """

    # The position is about to change: whatever was planned for the old one is void.
    moving = Signal()
    # The game has changed and is stored; the views may not show it yet.
    changed = Signal()
    # Another game has been put on the table.
    replaced = Signal()

    def __init__(
        self,
        game: Game,
        cup: Cup,
        saving: Saving | None = None,
        recording: Recording | None = None,
    ) -> None:
        super().__init__()
        self.cup, self._saving, self._recording = cup, saving, recording
        self.shown = ShownGame(game)
        self.game = self._known(game)
        self.shown.show(self.game)
        # Whether the latest change reached the disk.
        self.is_stored = True

    def start(self, game: Game) -> None:
        """Put another game on the table."""
        self._make_way()
        if self._recording:
            self._recording.put_away(self.game)
            self._recording.opened(game)
        self._store(self._known(game))
        self.shown.show(self.game)
        self.replaced.emit()

    def throw(self) -> None:
        game = self.game
        if game.setup.mode.dice is DiceFrom.DEAL:
            move = Throw(game.position.dealt_dice)
        else:
            move = self.cup.throw(game.position.dice_to_throw)
            game = game._replace(seeded=game.seeded or self.cup.seed is not None)
        step = self._play(game.play(move))
        self.shown.roll(self.game, step)

    def play(self, move: Move) -> None:
        """A choice, the faces of real dice, or a move of the host's."""
        step = self._play(self.game.play(move))
        self.shown.play(self.game, step)

    def seat_latecomer(self, player: Player) -> None:
        step = self._play(self.game.with_latecomer(player), is_reseated=True)
        self.shown.play(self.game, step)

    def reseat(self, seat: int, player: Player) -> None:
        """Another person or stand-in for a seat; its scores stay."""
        self._make_way()
        self._store(self._known(self.game.with_player(seat, player)))
        self._record(self.game)
        self.shown.show(self.game)

    def go_back(self, way: Undo) -> None:
        self._jump(
            self.game.at(way.cursor)._replace(take_backs=self.game.take_backs + way.is_take_back)
        )

    def go_forward(self) -> None:
        if (cursor := redo(self.game)) is not None:
            self._jump(self.game.at(cursor))

    def count_hint(self) -> None:
        self._amend(self.game._replace(hints=self.game.hints + 1))

    def follow_records(self) -> None:
        """After a person or a payment has changed in the records."""
        self.shown.catch_up()
        self._amend(self._known(self.game))

    def time_of_move(self) -> datetime:
        return datetime.now().astimezone()

    def _known(self, game: Game) -> Game:
        """The game with its people and its evening as the records know them."""
        if self._recording is None:
            self.shown.expect(likenesses(game.setup.players))
            return game
        game = self._recording.current(game)
        self.shown.expect(self._recording.likenesses(game.setup.players))
        return game

    def _amend(self, game: Game) -> None:
        """A change that leaves the position as it is."""
        self.shown.catch_up()
        if game != self.game:
            self._store(game)
        self.shown.show(self.game)

    def _jump(self, game: Game) -> None:
        before = self.game
        self._make_way()
        self._store(game)
        self._record(before)
        self.shown.show(self.game)

    def _play(self, after: Game, is_reseated: bool = False) -> Step:
        before, now = self.game, self.time_of_move().isoformat(timespec="seconds")
        self._make_way()
        self._store((self._known(after) if is_reseated else after)._replace(played=now))
        self._record(before)
        return Step(before.position, after.history.line[-1], after.position)

    def _make_way(self) -> None:
        self.shown.catch_up()
        self.moving.emit()

    def _store(self, game: Game) -> None:
        self.game = game
        if self._saving:
            self.is_stored = self._saving.store(game)
        self.changed.emit()

    def _record(self, before: Game) -> None:
        if self._recording is None:
            return
        self._recording.moved(before, self.game)
        # A correction or an undo after the chips were paid makes a new debt.
        if self.game.settled and (game := self._recording.current(self.game)) != self.game:
            self._store(game)
