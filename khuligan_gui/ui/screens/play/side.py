"""Decides what is under the scoresheet: the hint's choices, the graph, the log, or nothing."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.coach import Coach
from khuligan_gui.control.live_chances import LiveChances
from khuligan_gui.control.play import Play
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.shown import ShownGame
from khuligan_gui.core.modes import DiceFrom

if TYPE_CHECKING:
    from khuligan_gui.ui.screens.play.side_panel import SidePanel


class Side(QObject):
    wanted = Signal(bool)
    analysis_asked = Signal()

    def __init__(
        self,
        shown: ShownGame,
        play: Play,
        coach: Coach,
        chances: LiveChances,
        preferences: Preferences,
    ) -> None:
        super().__init__()
        self._shown, self._play, self._coach = shown, play, coach
        self._chances, self._preferences = chances, preferences
        self._is_open = False
        for changed in (chances.changed, preferences.changed):
            changed.connect(self.refresh)

    @cached_property
    def panel(self) -> "SidePanel":
        from khuligan_gui.ui.screens.play.side_panel import SidePanel

        panel = SidePanel(self._shown)
        panel.chosen.connect(self._play.choose)
        panel.analyse.clicked.connect(self.analysis_asked)
        return panel

    def refresh(self) -> None:
        has_log = self._preferences.now.log or self._shown.game.setup.mode.dice is DiceFrom.SCOREPAD
        points = self._chances.points if self._chances.is_on else None
        is_open = has_log or points is not None or self._coach.hint is not None
        if is_open:
            self.panel.refresh(has_log, points, self._coach.hint)
        if is_open != self._is_open:
            self._is_open = is_open
            self.wanted.emit(is_open)

    def retranslate(self) -> None:
        if "panel" in vars(self):
            self.panel.forget()
