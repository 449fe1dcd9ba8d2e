"""How the Learn screen and its drills are made."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from khuligan_gui.app.program import Program
from khuligan_gui.control.shown import ShownGame
from khuligan_gui.core.game import Game
from khuligan_gui.core.people import Person
from khuligan_gui.core.position import Position
from khuligan_gui.core.puzzles import Difficulty
from khuligan_gui.core.question import Question, Subject
from khuligan_gui.core.retries import Retry
from khuligan_gui.i18n import _, ngettext
from khuligan_gui.storage import learning, people
from khuligan_gui.ui.shell.navigator import Place, Screen

if TYPE_CHECKING:
    from khuligan_gui.control.drills.drill import Drill
    from khuligan_gui.control.drills.quiz import Classroom
    from khuligan_gui.ui.board.board import Board


class School:
    """Opens each kind of drill. Its code is imported only then."""

    def __init__(
        self,
        p: Program,
        board: Callable[[ShownGame], "Board"],
        analyse: Callable[[Position | None], object],
    ) -> None:
        self._p, self._board, self.analyse = p, board, analyse

    def register(self) -> None:
        self._p.navigator.makers |= {Place.LEARN: self._learn, Place.DRILL: self._drill}

    def is_newcomer(self) -> bool:
        p = self._p
        return p.recording.read(lambda r: learning.is_newcomer(r, p.lone.person.id), False)

    def door_note(self) -> str:
        p, today = self._p, date.today()
        retries = p.recording.read(lambda r: learning.retries(r, p.lone.person.id), list[Retry]())
        if count := sum(retry.days_to_wait(today) == 0 for retry in retries):
            text = ngettext(
                "{count} mistake to retry today", "{count} mistakes to retry today", count
            )
            return text.format(count=count)
        return _("lessons, puzzles and your own mistakes")

    def skip_first_game(self) -> None:
        self._room().pupil.note(learning.note_lesson, learning.SKIPPED)

    def first_game(self) -> None:
        from khuligan_gui.control.drills.first_game import FirstGame

        p, pupil = self._p, self._room().pupil
        learn_more = partial(p.navigator.switch, Place.LEARN)
        self._open(FirstGame(pupil, p.solving, p.preferences, self._play_for_real, learn_more))

    def lesson(self, subject: Subject | None) -> None:
        """With no subject, what follows the last lesson."""
        from khuligan_gui.control.drills.lesson import Lesson

        self._open(Lesson(self._room(), subject, self.lesson)) if subject else self.puzzles()

    def puzzles(self, subject: Subject | None = None, difficulty: Difficulty | None = None) -> None:
        from khuligan_gui.control.drills.puzzles import Puzzles

        self._open(Puzzles(self._room(), subject, difficulty))

    def retry(self, questions: Sequence[Question], person: Person | None = None) -> None:
        from khuligan_gui.control.drills.retrying import Retrying

        self._open(Retrying(self._room(person), questions, self._p.navigator.back))

    def retry_slips(self, game: Game, seat: int, positions: Sequence[Position]) -> None:
        """They count for whoever had that seat."""
        known = self._p.recording.read(lambda r: people.identify(r, game.setup.players)[seat], None)
        self.retry([Question.of(position) for position in positions], known)

    def _room(self, person: Person | None = None) -> "Classroom":
        from khuligan_gui.control.drills.drill import Pupil
        from khuligan_gui.control.drills.quiz import Classroom

        p = self._p
        pupil = Pupil(person or p.lone.person, p.recording)
        return Classroom(pupil, p.solving, p.preferences, self.analyse)

    def _open(self, drill: "Drill") -> None:
        self._p.navigator.open(Place.DRILL, drill)

    def _play_for_real(self) -> None:
        p = self._p
        if p.controller.game.position.finished:
            p.navigator.replace(Place.SETUP, "computer")
        else:
            p.navigator.switch(Place.PLAY)

    def _drill(self, drill: "Drill") -> Screen:
        from khuligan_gui.ui.screens.drill.screen import DrillScreen

        return DrillScreen(self._p.navigator, self._board(drill.shown), drill, self._p.sound)

    def _learn(self) -> Screen:
        from khuligan_gui.ui.screens.learn.screen import LearnScreen, Openers

        p, analyse = self._p, partial(self.analyse, None)
        openers = Openers(self.first_game, self.lesson, self.puzzles, self.retry, analyse)
        return LearnScreen(p.navigator, p.lone, p.recording, p.appearance, openers)
