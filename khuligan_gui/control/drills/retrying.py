"""One's own slips, put again with the answer hidden."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date

from khuligan_gui.control.drills.drill import Headway, Way
from khuligan_gui.control.drills.quiz import Answer, Classroom, Quiz
from khuligan_gui.core.question import Question
from khuligan_gui.core.retries import Retry, Try
from khuligan_gui.i18n import _
from khuligan_gui.storage import learning

# The most that are put in one sitting. The rest stay due.
_SITTING = 10


def due(retries: Iterable[Retry]) -> list[Question]:
    today = date.today()
    return [retry.question for retry in retries if retry.days_to_wait(today) == 0][:_SITTING]


class Retrying(Quiz):
    def __init__(
        self, room: Classroom, questions: Sequence[Question], finish: Callable[[], object]
    ) -> None:
        super().__init__(room)
        self._questions, self._finish = questions, finish
        self._results: list[bool] = []

    def _answered(self, answer: Answer) -> None:
        self._results.append(answer.is_right)
        self.pupil.note(learning.note_try, self.question, Try(date.today(), answer.is_right))
        if len(self._results) == len(self._questions) and all(self._results):
            self.passed.emit()

    def _afterword(self, answer: Answer) -> str:
        if answer.is_right:
            return _("That is better than you played it in the game.")
        return _("It will come back tomorrow, on the Learn screen.")

    def _onward(self) -> Way:
        if len(self._results) < len(self._questions):
            return Way(_("Next mistake"), self._put_next)
        return Way(_("Finish"), self._finish)

    def _headway(self) -> Headway:
        to_come = (None,) * (len(self._questions) - len(self._results))
        return Headway(_("Your mistakes"), (*self._results, *to_come))

    def _put_next(self) -> None:
        self._put(self._questions[len(self._results)])
