"""A drill: the ordinary game at a table of its own, with a teacher who hears each choice."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.bots import Bots
from khuligan_gui.control.coach import Coach
from khuligan_gui.control.controller import Controller
from khuligan_gui.control.intents import Intent
from khuligan_gui.control.likeness import likenesses
from khuligan_gui.control.play import Play
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.recording import Recording
from khuligan_gui.control.solving import Solving
from khuligan_gui.control.turn import Entry, Turn
from khuligan_gui.core.cup import LoadedCup
from khuligan_gui.core.game import Game
from khuligan_gui.core.moves import Choice
from khuligan_gui.core.people import Person
from khuligan_gui.core.position import Position
from khuligan_gui.solver.findings import Advice
from khuligan_gui.storage.records import Records

T = TypeVar("T")
# The key of its mode.
KIND = "drill"


class Pupil(NamedTuple):
    """Who learns, and where their progress is kept."""

    person: Person
    recording: Recording

    def read(self, query: Callable[[Records, str], T], otherwise: T) -> T:
        return self.recording.read(lambda records: query(records, self.person.id), otherwise)

    def note(self, put: Callable[..., None], *what: object) -> None:
        """It changes no person or game, so the live game need not hear of it."""
        self.read(lambda records, person_id: put(records, person_id, *what), None)


class Manner(Enum):
    TELLING = auto()
    PRAISING = auto()
    OBJECTING = auto()


class Words(NamedTuple):
    """What the teacher says; and then what to press, or what to remember."""

    text: str
    cue: str = ""
    manner: Manner = Manner.TELLING


class Headway(NamedTuple):
    title: str
    # A step each: right, missed, or None if it is yet to come.
    marks: tuple[bool | None, ...] = ()
    figures: str = ""


class Way(NamedTuple):
    """Somewhere to go from a drill."""

    title: str
    go: Callable[[], object]


class View(NamedTuple):
    """All that the screen shows of a drill just now."""

    turn: Turn
    words: Words
    headway: Headway
    # The small button.
    aside: Way | None = None
    # Once a question is answered: the ranked choices, and the one that was made.
    ranked: tuple[Advice, Choice] | None = None


class _Listener(Coach):
    """In the tutor's place, so that a choice is heard after the rules have allowed it."""

    heard = Signal(object, object)

    def vet(self, choice: Choice, make: Callable[[], None]) -> None:
        self.heard.emit(choice, make)


class Drill(QObject):
    """The screen shows `view()` after each change, and hands intents to `act`.

    Nothing is saved or recorded but the pupil's progress. A kind of drill writes `_view`, and
    `_hear`, which makes a choice or holds it back.
    """

    changed = Signal()
    # Whether a choice was right.
    judged = Signal(bool)
    # A lesson is complete.
    passed = Signal()

    def __init__(
        self, game: Game, pupil: Pupil, solving: Solving, preferences: Preferences
    ) -> None:
        super().__init__()
        self.pupil, self._solving, self._cup = pupil, solving, LoadedCup()
        self._controller = controller = Controller(game, self._cup)
        self.shown = controller.shown
        listener = _Listener(controller, solving, preferences)
        self._bots = Bots(controller, solving, preferences)
        self._play = Play(controller, listener, self._bots)
        for part in (controller, self.shown, listener, self._bots, self._play):
            part.setParent(self)
        self._heard_at: Entry | None = None
        listener.heard.connect(self._listen)
        self._play.changed.connect(self._follow)
        self._follow()

    @property
    def answered_position(self) -> Position | None:
        """One that the analysis may show, since it would give no answer away."""
        return None

    def view(self) -> View:
        """The teacher's words are the Turn's prompt, which is what a screen reader hears."""
        view = self._view(self._play.turn)
        entry = self._play.turn.entry
        if entry.refusal and entry is not self._heard_at:
            words = view.words._replace(text=self._play.turn.prompt, manner=Manner.OBJECTING)
            view = view._replace(words=words)
        prompt = f"{view.words.text} {view.words.cue}".strip()
        return view._replace(turn=view.turn._replace(prompt=prompt))

    def act(self, intent: Intent) -> None:
        self._play.act(intent)

    def resume(self) -> None:
        """It is in view, for the first time or again."""
        self._bots.hold(self, False)

    def pause(self) -> None:
        self._bots.hold(self, True)
        self.shown.catch_up()
        self._solving.withdraw(self)

    def _view(self, turn: Turn) -> View:
        raise NotImplementedError

    def _hear(self, choice: Choice, make: Callable[[], None]) -> None:
        raise NotImplementedError

    def _listen(self, choice: Choice, make: Callable[[], None]) -> None:
        # A choice that is held back is no move, so Play still holds the refusal of an earlier one.
        self._heard_at = self._play.turn.entry
        self._hear(choice, make)

    def _follow(self) -> None:
        players = self.shown.game.setup.players
        self.shown.likenesses = likenesses(players, [self.pupil.person] * len(players))
        self.changed.emit()
