"""When a mistake that was missed again comes back."""

from datetime import date, timedelta
from itertools import takewhile
from typing import NamedTuple

from khuligan_gui.core.question import Question

# The days to wait: after a miss, after one right answer, and after two in a row. Then it is learnt.
WAITS = (1, 3, 7)
# A change of time zone can turn the date back by this much. More means that a clock was wrong.
_ZONES = timedelta(days=2)


class Try(NamedTuple):
    day: date
    is_right: bool


class Retry(NamedTuple):
    question: Question
    # In the order that they were made, whatever their dates say.
    tries: tuple[Try, ...]

    @property
    def run(self) -> int:
        return len(list(takewhile(lambda each: each.is_right, reversed(self.tries))))

    def days_to_wait(self, today: date) -> int | None:
        """0 if it is due, and None once it is learnt."""
        if self.run >= len(WAITS):
            return None
        since = today - self.tries[-1].day
        return 0 if since < -_ZONES else max(0, WAITS[self.run] - since.days)
