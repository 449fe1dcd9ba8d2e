"""The live graph's points, up to the last frame shown."""

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.shown import ShownGame
from khuligan_gui.control.solving import Solving
from khuligan_gui.control.worker import Topic
from khuligan_gui.solver.findings import Chances


class LiveChances(QObject):
    changed = Signal()

    def __init__(self, shown: ShownGame, solving: Solving, preferences: Preferences) -> None:
        super().__init__()
        self.points: tuple[Chances, ...] = ()
        self._shown, self._solving, self._preferences = shown, solving, preferences
        self._asked: tuple[object, ...] = ()
        self._shown.changed.connect(self._follow)
        preferences.changed.connect(self._follow)
        self._follow()

    @property
    def is_on(self) -> bool:
        return self._preferences.now.graph and self._shown.game.coaching_allowed

    def _follow(self) -> None:
        game, position = self._shown.game, self._shown.position
        asked = (
            game.id,
            game.setup,
            position.in_opening,
            position.sheets,
            position.left,
            self.is_on,
        )
        if asked == self._asked:
            return
        is_same_game = asked[:2] == self._asked[:2]
        self._asked = asked
        self._solving.withdraw(self)
        if self.is_on:
            self._solving.ask(self, Topic.GRAPH, game.history, self._hear)
        still_true = (point for point in self.points if point.cursor <= game.history.cursor)
        self._hear(tuple(still_true) if is_same_game and self.is_on else ())

    def _hear(self, points: tuple[Chances, ...] | None) -> None:
        self.points = points or ()
        self.changed.emit()
