"""Going between screens."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from khuligan_gui.ui.widgets.speech import Speech, ended


class Place(Enum):
    """`app/screens.py` says how each is made, and from what arguments."""

    HOME = auto()
    PLAY = auto()
    SETUP = auto()
    REVIEW = auto()
    ANALYSIS = auto()
    LEARN = auto()
    DRILL = auto()
    EVENING = auto()
    CORRECTION = auto()
    TOURNAMENTS = auto()
    NEW_TOURNAMENT = auto()
    TOURNAMENT = auto()
    BIG_SCREEN = auto()
    RECORDS = auto()
    RULES = auto()
    SETTINGS = auto()
    ABOUT = auto()
    YARD = auto()
    DAILY = auto()


class Screen(QWidget):
    """Made for one visit, in the language in force, and deleted when it is left.

    Its accessible name is said on the way in.
    """

    # A kept screen is made once, and translates itself in `retranslate`.
    is_kept = False

    def arrive(self) -> None:
        """It has come into view, at first or from a screen over it: refresh, and take the focus."""
        self.focusNextChild()

    def depart(self) -> None:
        """It is left for good: withdraw its questions to the solver."""

    def retranslate(self) -> None:
        """Only for a kept screen."""

    def state(self) -> object:
        """Whatever must outlive a change of language, for `restore` on the screen made anew."""
        return None

    def restore(self, state: object) -> None:
        """See `state`."""


class _Visit(NamedTuple):
    place: Place
    arguments: tuple[object, ...]
    screen: Screen


class Navigator(QWidget):
    """A pile of screens, of which the top one shows. A screen asks this to open another."""

    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._pile, self._speech = QStackedLayout(self), Speech(self)
        self.makers: dict[Place, Callable[..., Screen]] = {}
        self._visits: list[_Visit] = []
        self._kept: dict[Place, Screen] = {}

    @property
    def place(self) -> Place | None:
        return self._visits[-1].place if self._visits else None

    @property
    def top(self) -> Screen:
        return self._visits[-1].screen

    def open(self, place: Place, *arguments: object) -> None:
        """Over the present screen, to which `back` returns. No place is in the pile twice."""
        places = [visit.place for visit in self._visits]
        self._show(places.index(place) if place in places else len(places), place, arguments)

    def switch(self, place: Place, *arguments: object) -> None:
        """In place of the whole pile."""
        self._show(0, place, arguments)

    def replace(self, place: Place, *arguments: object) -> None:
        """In place of the top screen."""
        self._show(len(self._visits) - 1, place, arguments)

    def back(self) -> None:
        if len(self._visits) == 1:
            self.switch(Place.HOME)
        else:
            self._arrive([self._visits.pop()])

    def retranslate(self) -> None:
        old = [visit for visit in self._visits if not visit.screen.is_kept]
        for screen in self._kept.values():
            screen.retranslate()
        for visit in old:
            anew = self._visit(visit.place, visit.arguments)
            anew.screen.restore(visit.screen.state())
            self._visits[self._visits.index(visit)] = anew
        self._arrive(old)

    def leave_all(self) -> None:
        for visit in self._visits:
            visit.screen.depart()

    def _show(self, depth: int, place: Place, arguments: tuple[object, ...]) -> None:
        visit, left = self._visit(place, arguments), self._visits[depth:]
        self._visits[depth:] = [visit]
        self._arrive(left)

    def _visit(self, place: Place, arguments: tuple[object, ...]) -> _Visit:
        screen = self._kept.get(place)
        if screen is None:
            self._pile.addWidget(screen := self.makers[place](*arguments))
            if screen.is_kept:
                self._kept[place] = screen
        return _Visit(place, arguments, screen)

    def _arrive(self, left: list[_Visit]) -> None:
        # Or Qt would hand the focus on, and a screen reader name a stop that nobody is at.
        if (focused := self.window().focusWidget()) and self.isAncestorOf(focused):
            focused.clearFocus()
        self._pile.setCurrentWidget(self.top)
        for visit in reversed(left):
            if not visit.screen.is_kept:
                visit.screen.depart()
                self._pile.removeWidget(visit.screen)
                visit.screen.deleteLater()
        self.top.setFocus()
        if self.isVisible():
            self._speech.say(ended(self.top.accessibleName()))
        self.top.arrive()
        self.moved.emit()
