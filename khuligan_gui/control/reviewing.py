"""A game under review: the moment that is looked at, and what the solver makes of it."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.likeness import Likeness, likenesses
from khuligan_gui.control.recording import Recording
from khuligan_gui.control.solving import Solving
from khuligan_gui.control.worker import Topic
from khuligan_gui.core.game import Game
from khuligan_gui.core.people import Person
from khuligan_gui.core.position import Position
from khuligan_gui.solver.findings import Account, Advice, Fortune, Review
from khuligan_gui.solver.grades import Grade, Graded, accuracy, grades_of
from khuligan_gui.storage import people
from khuligan_gui.storage.records import Records


class Showing(NamedTuple):
    """How one player has done so far."""

    account: Account
    accuracy: int | None
    slips: tuple[Grade, ...]


def likenesses_in(game: Game, recording: Recording) -> tuple[Likeness, ...]:
    """Only looked up: to review a stranger's game must add nobody to the records."""

    def known(records: Records) -> list[Person | None]:
        return [
            people.get(records, player.person)
            or people.find(records, player.name)
            or Person.guest(seat)
            for seat, player in enumerate(game.setup.players)
        ]

    return likenesses(game.setup.players, recording.read(known, list[Person | None]()))


class Reviewing(QObject):
    """It can be stepped through at once; `review` and all that follows from it come later."""

    judged = Signal()
    moved = Signal()
    advised = Signal()

    def __init__(self, game: Game, solving: Solving) -> None:
        super().__init__()
        self.game, self.cursor, self._solving = game, game.history.cursor, solving
        self.review: Review | None = None
        self.has_failed = False
        self.slips: list[Graded] = []
        # For the choice at the cursor.
        self.advice: Advice | None = None
        self._graded: dict[int, Graded] = {}
        self._choices: dict[int, list[Graded]] = defaultdict(list)
        self._fortunes: dict[int, list[Fortune]] = defaultdict(list)

    def start(self) -> None:
        self._solving.ask(self, Topic.REVIEW, self.game.history, self._hear)

    def stop(self) -> None:
        self._solving.withdraw(self)

    @property
    def moment(self) -> Game:
        return self.game.at(self.cursor)

    @property
    def graded(self) -> Graded | None:
        """The choice that was made from the position at the cursor."""
        return self._graded.get(self.cursor)

    @property
    def latest_choice(self) -> Position:
        """Where the turn on the table had its last choice; without one, the moment itself."""
        positions = self.game.history.positions
        for cursor in range(self.cursor, -1, -1):
            if positions[cursor].choices:
                return positions[cursor]
            if cursor < self.cursor and not positions[cursor].frame.throws:
                break
        return positions[self.cursor]

    def go_to(self, cursor: int) -> None:
        self.cursor, self.advice = max(0, min(cursor, self.game.history.cursor)), None
        self.moved.emit()
        if self.graded:
            self._solving.ask(self, Topic.ADVICE, self.moment.position, self._hear_advice)
        elif self.review:
            self._solving.withdraw(self)

    def next_slip(self, step: int) -> int | None:
        """The cursor of the nearest one, onward or back. It goes round the ends."""
        cursors = [slip.decision.cursor for slip in self.slips]
        if not cursors:
            return None
        if step > 0:
            return cursors[bisect_right(cursors, self.cursor) % len(cursors)]
        return cursors[bisect_left(cursors, self.cursor) - 1]

    def showings(self) -> list[Showing]:
        """By seat, up to the cursor. The choice that is being looked at counts."""
        found, cursor = [], self.cursor
        for seat, sheet in enumerate(self.moment.position.sheets):
            choices = [each for each in self._choices[seat] if each.decision.cursor <= cursor]
            past = bisect_right(self._fortunes[seat], cursor, key=lambda each: each.cursor)
            _cursor, _seat, luck, lost = self._fortunes[seat][past - 1] if past else (0, 0, 0, 0)
            mistakes = sum(each.decision.played.is_mistake for each in choices)
            slips = tuple(each.grade for each in choices if each.grade.is_slip)
            account = Account(sheet.total, luck, lost, mistakes)
            found.append(Showing(account, accuracy(choices), slips))
        return found

    def _hear(self, answer: tuple[Review, tuple[Fortune, ...]] | None) -> None:
        self.has_failed = answer is None
        if answer:
            self.review, fortunes = answer
            for fortune in fortunes:
                self._fortunes[fortune.seat].append(fortune)
            for graded in grades_of(self.game.history, self.review.decisions).choices:
                self._graded[graded.decision.cursor] = graded
                self._choices[graded.decision.seat].append(graded)
            self.slips = [graded for graded in self._graded.values() if graded.grade.is_slip]
        self.judged.emit()
        self.go_to(self.cursor)

    def _hear_advice(self, advice: Advice | None) -> None:
        self.advice = advice
        self.advised.emit()
