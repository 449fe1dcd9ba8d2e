"""The game as the views show it."""

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.likeness import Likeness, likenesses
from khuligan_gui.core.game import Game
from khuligan_gui.core.history import Step
from khuligan_gui.core.position import Position


class ShownGame(QObject):
    """One move behind the saved truth while that move is staged; otherwise equal to it.

    A move is staged in up to two beats: the dice roll, and then the score is counted. The view
    ends the first with `land` and the second with `catch_up`, which also skips both.
    """

    changed = Signal()
    # A beat begins: the Step that it shows.
    rolled = Signal(object)
    counted = Signal(object)
    # After `changed`, when the change was one move being played: its Step.
    stepped = Signal(object)
    # After `changed`, when the position changed in any other way: undo, redo or another game.
    jumped = Signal()

    def __init__(self, game: Game, looks: tuple[Likeness, ...] = ()) -> None:
        super().__init__()
        self.game = self._truth = game
        self.likenesses = looks or likenesses(game.setup.players)
        self._coming: tuple[Likeness, ...] = ()
        self.staged: Step | None = None
        self.is_counting = False
        # Its moves are shown at the fast speed, where the normal one is set.
        self.is_brisk = False

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def is_rolling(self) -> bool:
        return self.staged is not None and not self.is_counting

    def expect(self, looks: tuple[Likeness, ...]) -> None:
        """Those of the game that is shown next. The present one may have other seats."""
        self._coming = looks

    def roll(self, game: Game, step: Step) -> None:
        self._truth, self.staged, self.is_counting = game, step, False
        self.changed.emit()
        self.rolled.emit(step)

    def play(self, game: Game, step: Step) -> None:
        """A move with no dice to roll. Its score, if it has one, is still counted out."""
        if not step.scored:
            self.show(game, step)
            return
        self._truth, self.staged, self.is_counting = game, step, True
        self.changed.emit()
        self.counted.emit(step)

    def land(self) -> None:
        if self.staged and not self.is_counting:
            self.play(self._truth, self.staged)

    def catch_up(self) -> None:
        if self.staged:
            self.show(self._truth, self.staged)

    def show(self, game: Game, step: Step | None = None) -> None:
        has_moved = game.position is not self.position
        self.game = self._truth = game
        self.likenesses, self._coming = self._coming or self.likenesses, ()
        self.staged, self.is_counting = None, False
        self.changed.emit()
        if step:
            self.stepped.emit(step)
        elif has_moved:
            self.jumped.emit()
