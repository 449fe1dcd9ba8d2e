"""How hard a puzzle is, and how a person stands at them."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from khuligan_gui.core.question import Subject

# Elo's method: the most that one answer moves a rating, and the gap that makes odds of ten to one.
_STEP, _SPREAD = 40, 400


class Difficulty(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2

    @property
    def rating(self) -> int:
        return 800 + _SPREAD * self

    @staticmethod
    def near(rating: float) -> "Difficulty":
        return min(Difficulty, key=lambda difficulty: abs(difficulty.rating - rating))


class Order(NamedTuple):
    """What the solver is to draw. The same order gives the same puzzle."""

    subject: Subject
    difficulty: Difficulty
    seed: int


class Attempt(NamedTuple):
    subject: Subject
    difficulty: Difficulty
    is_right: bool
    # The run of right answers that it made. It is kept, so that a merge cannot break up a record.
    streak: int


class Form(NamedTuple):
    """How someone stands after their attempts."""

    rating: int = 1000
    streak: int = 0
    best_streak: int = 0
    solved: int = 0
    tried: int = 0

    @staticmethod
    def of(attempts: Iterable[Attempt]) -> "Form":
        form = Form()
        for attempt in attempts:
            form = form.after(attempt)
        return form

    def after(self, attempt: Attempt) -> "Form":
        expected = 1 / (1 + 10 ** ((attempt.difficulty.rating - self.rating) / _SPREAD))
        return Form(
            self.rating + round(_STEP * (attempt.is_right - expected)),
            attempt.streak,
            max(self.best_streak, attempt.streak),
            self.solved + attempt.is_right,
            self.tried + 1,
        )
