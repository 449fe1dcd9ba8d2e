"""The game as the views show it. While dice roll, it is one move behind the truth."""

from PySide6.QtCore import QObject, Signal

from khuligan_gui.core.game import Game
from khuligan_gui.core.history import Step
from khuligan_gui.core.position import Position


class Shown(QObject):
    changed = Signal()
    # Dice have left the cup: the Step that they will end on.
    thrown = Signal(object)
    # After `changed`, when the change was one move being played: its Step.
    stepped = Signal(object)
    # After `changed`, when the position changed in any other way: undo, redo or another game.
    jumped = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.rolling: Step | None = None

    @property
    def position(self) -> Position:
        return self.game.position

    def roll(self, step: Step) -> None:
        self.rolling = step
        self.changed.emit()
        self.thrown.emit(step)

    def show(self, game: Game, step: Step | None = None) -> None:
        has_moved = game.position is not self.position
        self.game, self.rolling = game, None
        self.changed.emit()
        if step:
            self.stepped.emit(step)
        elif has_moved:
            self.jumped.emit()
