"""Puzzles without end. The first answer to each counts for the rating and the streak."""

from random import Random

from khuligan_gui.control.drills.drill import Headway, Way
from khuligan_gui.control.drills.quiz import Answer, Classroom, Quiz
from khuligan_gui.control.worker import Topic
from khuligan_gui.core.puzzles import Attempt, Difficulty, Form, Order
from khuligan_gui.core.question import Question, Subject
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Advice
from khuligan_gui.storage import learning
from khuligan_gui.wording import lessons
from khuligan_gui.wording.numbers import signed

# How far from the pupil's rating a puzzle may be aimed, so that there is some variety.
_REACH = 300


class Puzzles(Quiz):
    def __init__(
        self, room: Classroom, subject: Subject | None, difficulty: Difficulty | None
    ) -> None:
        """With no subject they are mixed, and with no difficulty they follow the rating."""
        super().__init__(room)
        self._subject, self._difficulty, self._random = subject, difficulty, Random()
        self.form = self._before = self.pupil.read(learning.form, Form())
        self._order = self._next_order = self._new_order()
        # The next puzzle is drawn while the answer to this one is read.
        self._next: tuple[Question, Advice] | None = None

    def _new_order(self) -> Order:
        random, difficulty = self._random, self._difficulty
        if difficulty is None:
            difficulty = Difficulty.near(self.form.rating + random.uniform(-_REACH, _REACH))
        subject = self._subject or random.choice(list(Subject))
        return Order(subject, difficulty, random.getrandbits(64))

    def _fetch(self) -> None:
        if self._next is None and (self.answer or not self.question):
            self._solving.ask(self, Topic.PUZZLE, self._next_order, self._hear_puzzle)

    def _hear_puzzle(self, puzzle: tuple[Question, Advice] | None) -> None:
        self._next = puzzle
        if self.question is None:
            self._has_failed = puzzle is None
            self._put_next() if puzzle else self._play.refresh()

    def _put_next(self) -> None:
        if puzzle := self._next:
            self._order, self._next = self._next_order, None
            self._put(*puzzle)
        else:
            self.question = self.answer = None
            self._fetch()
            self._play.refresh()

    def _answered(self, answer: Answer) -> None:
        self._before = form = self.form
        streak = form.streak + 1 if answer.is_right else 0
        attempt = Attempt(self._order.subject, self._order.difficulty, answer.is_right, streak)
        self.pupil.note(learning.note_attempt, form.tried, attempt)
        self.form = form.after(attempt)
        self._next_order = self._new_order()
        self._fetch()

    def _afterword(self, answer: Answer) -> str:
        return _("{theme} · {difficulty} · rating {change}").format(
            theme=lessons.theme_name(self._order.subject),
            difficulty=lessons.difficulty_name(self._order.difficulty),
            change=signed(self.form.rating - self._before.rating),
        )

    def _onward(self) -> Way:
        return Way(_("Next puzzle"), self._put_next)

    def _headway(self) -> Headway:
        figures = _("Rating {rating} · streak {streak}")
        return Headway(_("Puzzles"), (), figures.format(**self.form._asdict()))
