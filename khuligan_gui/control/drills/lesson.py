"""A lesson: a few questions on one subject, each tried until it is right."""

from collections.abc import Callable
from functools import partial

from khuligan_gui.control.drills.drill import Headway, Manner, View, Way, Words
from khuligan_gui.control.drills.quiz import Answer, Classroom, Quiz
from khuligan_gui.control.phases import sector_tiles
from khuligan_gui.control.turn import Turn
from khuligan_gui.core.lessons import LESSONS
from khuligan_gui.core.moves import ThrowAll
from khuligan_gui.core.position import Position
from khuligan_gui.core.question import Subject
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Option
from khuligan_gui.storage import learning
from khuligan_gui.wording import lessons, terms, verdicts

# After so many misses the answer is shown.
_MISSES = 2


class Lesson(Quiz):
    def __init__(
        self, room: Classroom, subject: Subject, go_on: Callable[[Subject | None], object]
    ) -> None:
        """`go_on` is given the next lesson's subject, or None after the last."""
        super().__init__(room)
        self.subject, self._go_on, self._number = subject, go_on, 0
        self._missed: list[Option] = []

    @property
    def _is_last(self) -> bool:
        return self._number + 1 == len(LESSONS[self.subject])

    def _view(self, turn: Turn) -> View:
        view = super()._view(turn)
        if self.answer or not self.advice or len(self._missed) < _MISSES:
            return view
        best = self.advice.options[0].choice
        main = turn.main and turn.main._replace(is_hinted=best == ThrowAll())
        tiles = sector_tiles(turn.game.position, best) if turn.tiles else ()
        cue = _("The best choice is to {best}.").format(best=terms.to_choose(best))
        marked = turn._replace(main=main, tiles=tiles, hinted=best)
        return view._replace(turn=marked, words=view.words._replace(cue=cue))

    def _opening(self, position: Position) -> Words:
        opening = lessons.teachings(self.subject)[self._number].opening
        if self._missed and self.advice:
            opinion = verdicts.opinion(self._missed[-1], self.advice, position)
            return Words(opinion, _("Try another choice."), Manner.OBJECTING)
        return Words(opening, lessons.how_to_answer(position))

    def _answered(self, answer: Answer) -> None:
        if not answer.is_right:
            self._missed.append(answer.played)
            self.answer = None
        elif self._is_last:
            self.pupil.note(learning.note_lesson, self.subject)
            self.passed.emit()

    def _afterword(self, answer: Answer) -> str:
        return lessons.teachings(self.subject)[self._number].moral

    def _onward(self) -> Way:
        if not self._is_last:
            return Way(_("Next question"), self._put_next)
        later = list(Subject)[list(Subject).index(self.subject) + 1 :]
        title = _("Next lesson") if later else _("On to the puzzles")
        return Way(title, partial(self._go_on, later[0] if later else None))

    def _headway(self) -> Headway:
        done = self._number + bool(self.answer)
        marks = (True,) * done + (None,) * (len(LESSONS[self.subject]) - done)
        return Headway(lessons.lesson_title(self.subject), marks)

    def _put_next(self) -> None:
        self._number, self._missed = self._number + bool(self.answer), []
        self._put(LESSONS[self.subject][self._number])
