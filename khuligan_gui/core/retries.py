"""When a mistake that was missed again comes back."""

from datetime import date, timedelta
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
    # The first is a miss. In the order that they were made, whatever their dates say.
    tries: tuple[Try, ...]

    def days_to_wait(self, today: date) -> int | None:
        """0 if it is due, and None once it is learnt. A right answer counts only if it was due."""
        run, since = 0, self.tries[0].day
        for day, is_right in self.tries[1:]:
            if not is_right:
                run, since = 0, day
            elif _wait(run, day - since) == 0:
                run, since = run + 1, day
        return _wait(run, today - since)


def _wait(run: int, passed: timedelta) -> int | None:
    if run >= len(WAITS):
        return None
    return 0 if passed < -_ZONES else max(0, WAITS[run] - passed.days)
