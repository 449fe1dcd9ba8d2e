"""The hint and the tutor. Each is silent until it is asked for."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.controller import Controller
from khuligan_gui.control.phases import Coaching, Doubt
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.solving import Solving
from khuligan_gui.control.worker import Topic
from khuligan_gui.core.moves import Choice
from khuligan_gui.core.position import Position
from khuligan_gui.solver.findings import Advice


class Coach(QObject):
    changed = Signal()

    def __init__(self, controller: Controller, solving: Solving, preferences: Preferences) -> None:
        super().__init__()
        self.is_hint_wanted = False
        self.doubt: Doubt | None = None
        self._controller, self._solving, self._preferences = controller, solving, preferences
        self._advice: Advice | None = None
        self._decision: Position | None = None
        self._is_asked = self._is_counted = False
        # A choice that waits for the advice or for the player's answer, and how to make it.
        self._held: tuple[Choice, Callable[[], None]] | None = None
        controller.moving.connect(self._drop_held)
        controller.changed.connect(self._follow)
        controller.replaced.connect(self._forget)
        preferences.changed.connect(self._follow)
        self._follow()

    @property
    def can_hint(self) -> bool:
        """Not while dice roll: it would tell whether they end the frame."""
        return self._has_choice and not self._controller.shown.staged

    @property
    def _has_choice(self) -> bool:
        game = self._controller.game
        return game.coaching_allowed and game.human_to_move and bool(game.position.choices)

    @property
    def hint(self) -> Advice | None:
        return self._advice if self.is_hint_wanted else None

    @property
    def coaching(self) -> Coaching:
        is_awaited = (self._held and not self.doubt) or (self.is_hint_wanted and not self.hint)
        return Coaching(self.hint, self.doubt, bool(is_awaited))

    def toggle_hint(self) -> None:
        self._controller.shown.catch_up()
        if self.can_hint:
            self.is_hint_wanted = not self.is_hint_wanted
            self._drop_held()
            self._ask()
            self._tell()

    def count(self) -> None:
        """Advice has been seen. However often that happens, a choice counts as one hint."""
        if not self._is_counted:
            self._is_counted = True
            self._controller.count_hint()

    def vet(self, choice: Choice, make: Callable[[], None]) -> None:
        """Make the choice, unless the tutor wants a word first."""
        has_options = len(self._controller.game.position.choices) > 1
        if self._is_tutoring and has_options and not self.is_hint_wanted:
            self._held, self.doubt = (choice, make), None
            self._ask()
            self._tell()
        else:
            make()

    def play_anyway(self) -> None:
        if self._held:
            make = self._held[1]
            self._drop_held()
            make()

    def think_again(self) -> None:
        self._drop_held()

    @property
    def _is_tutoring(self) -> bool:
        return self._preferences.now.tutor and self._has_choice

    def _drop_held(self) -> None:
        if self._held:
            self._held = self.doubt = None
            self.changed.emit()

    def _follow(self) -> None:
        if self._controller.game.history.decision != self._decision:
            self._forget()
        elif self._is_tutoring:
            self._ask()

    def _forget(self) -> None:
        was_showing = self.is_hint_wanted
        self._solving.withdraw(self)
        self._decision, self._advice = self._controller.game.history.decision, None
        self.is_hint_wanted = self._is_asked = self._is_counted = False
        if self._is_tutoring:
            # Asked while the dice still roll, so that the tutor delays no choice.
            self._ask()
        if was_showing:
            self.changed.emit()

    def _ask(self) -> None:
        if not self._is_asked:
            self._is_asked = True
            self._solving.ask(self, Topic.ADVICE, self._controller.game.position, self._hear)

    def _hear(self, advice: Advice | None) -> None:
        self._advice = advice
        if advice is None:
            self.is_hint_wanted = self._is_asked = False
            self.play_anyway()
        self._tell()

    def _tell(self) -> None:
        if self._advice and self._held:
            options = self._advice.options
            played = next(option for option in options if option.choice == self._held[0])
            if not played.is_mistake:
                self.play_anyway()
                return
            self.doubt = Doubt(played, options[0])
        if self.hint or self.doubt:
            self.count()
        self.changed.emit()
