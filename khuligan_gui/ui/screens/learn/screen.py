"""Learn: the first game and the lessons in a row; under them puzzles, mistakes and the analysis."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from khuligan_gui.control.drills.drill import Pupil
from khuligan_gui.control.drills.retrying import due
from khuligan_gui.control.lone_player import LonePlayer
from khuligan_gui.control.recording import Recording
from khuligan_gui.core.lessons import LESSONS
from khuligan_gui.core.puzzles import Difficulty, Form
from khuligan_gui.core.question import Question, Subject
from khuligan_gui.core.retries import Retry
from khuligan_gui.i18n import _, ngettext
from khuligan_gui.storage import learning
from khuligan_gui.ui.people.who import WhoButton
from khuligan_gui.ui.screens.learn.puzzle_card import PuzzleCard
from khuligan_gui.ui.screens.learn.tile import Tile
from khuligan_gui.ui.shell.appearance import Appearance
from khuligan_gui.ui.shell.navigator import Navigator
from khuligan_gui.ui.shell.page import Page
from khuligan_gui.ui.shell.prompts import tell
from khuligan_gui.ui.widgets.button import Tone
from khuligan_gui.ui.widgets.panels import column, row
from khuligan_gui.ui.widgets.scrolling import Scroller
from khuligan_gui.wording import lessons

_PICTURES = {
    learning.FIRST_GAME: (5, 5, 5),
    Subject.SECTORS: (6, 4, 4),
    Subject.THROWING: (1, 2, 4, 5, 6),
    Subject.KEEPING: (2, 3, 4, 5),
    Subject.SCORE: (6, 1),
}


class Openers(NamedTuple):
    first_game: Callable[[], object]
    lesson: Callable[[Subject], object]
    puzzles: Callable[[Subject | None, Difficulty | None], object]
    retry: Callable[[Sequence[Question]], object]
    analysis: Callable[[], object]


class LearnScreen(Page):
    def __init__(
        self,
        navigator: Navigator,
        lone: LonePlayer,
        recording: Recording,
        appearance: Appearance,
        openers: Openers,
    ) -> None:
        super().__init__(navigator, _("Learn"), ems=80)
        self._lone, self._recording, self._retry = lone, recording, openers.retry
        self.header.add(WhoButton(lone))
        acts = {learning.FIRST_GAME: openers.first_game}
        acts |= {subject: partial(openers.lesson, subject) for subject in Subject}
        self.lessons = {key: Tile(act, _PICTURES[key], appearance) for key, act in acts.items()}
        self.puzzles = PuzzleCard(openers.puzzles)
        self.mistakes = Tile(self._retry_due, (1, 1, 3), appearance)
        self.analysis = Tile(openers.analysis, (3, 4, 4, 5, 6), appearance)
        self.analysis.label(_("Analysis"), _("every choice, ranked"))
        path = row(*((tile, 1) for tile in self.lessons.values()), gap=0.8)
        practice = row((self.puzzles, 13), (self.mistakes, 5), (self.analysis, 5), gap=0.8)
        self.body.add((Scroller(column((path, 1), (practice, 1), gap=0.9)), 1))
        lone.changed.connect(self._refresh)

    @property
    def _pupil(self) -> Pupil:
        return Pupil(self._lone.person, self._recording)

    def arrive(self) -> None:
        self._refresh()
        urged = (*self.lessons.values(), self.mistakes, self.puzzles.solve)
        next(button for button in urged if button.tone is Tone.MAIN).setFocus()

    def state(self) -> object:
        return self.puzzles.theme.value, self.puzzles.difficulty.value

    def restore(self, state: object) -> None:
        if isinstance(state, tuple):
            self.puzzles.theme.choose(state[0])
            self.puzzles.difficulty.choose(state[1])

    def _refresh(self) -> None:
        """One thing is lit: mistakes that are due, or else the next lesson, or else the puzzles."""
        pupil = self._pupil
        done = pupil.read(learning.lessons_done, set[str]())
        self.puzzles.show_form(pupil.read(learning.form, Form()))
        is_due = self._show_mistakes(pupil.read(learning.retries, list[Retry]()))
        for number, (key, tile) in enumerate(self.lessons.items(), 1):
            title, note = _words(key)
            tile.is_done, tile.seal = key in done, str(number)
            tile.label(title, _("done") if tile.is_done else note)
        # Whoever has skipped the first game, or gone past it, knows the rules.
        waiting = (key for key in list(self.lessons)[bool(done) :] if key not in done)
        urged = self.mistakes if is_due else self.lessons.get(next(waiting, ""), self.puzzles.solve)
        for button in (*self.lessons.values(), self.mistakes, self.puzzles.solve):
            button.mark(Tone.MAIN if button is urged else Tone.PLAIN)
            button.update()

    def _show_mistakes(self, retries: list[Retry]) -> bool:
        """Whether any is due."""
        days = (retry.days_to_wait(date.today()) for retry in retries)
        waits = [wait for wait in days if wait is not None]
        count, soonest = waits.count(0), min(waits, default=0)
        if count:
            note = ngettext(
                "{count} mistake to retry today", "{count} mistakes to retry today", count
            )
        elif soonest == 1:
            note = _("the next comes back tomorrow")
        elif soonest:
            note = ngettext(
                "the next comes back in {days} day", "the next comes back in {days} days", soonest
            )
        else:
            note = _("none is waiting")
        self.mistakes.seal = str(count or "")
        self.mistakes.label(_("Your mistakes"), note.format(count=count, days=soonest))
        return bool(count)

    def _retry_due(self) -> None:
        if questions := due(self._pupil.read(learning.retries, list[Retry]())):
            self._retry(questions)
        else:
            text = _(
                "Nothing is due today. After a game, open its review and retry your mistakes: "
                "those that you miss again come back here on later days."
            )
            tell(self, text)


def _words(key: str) -> tuple[str, str]:
    if key == learning.FIRST_GAME:
        return _("The first game"), _("all the rules, in a few minutes")
    count = len(LESSONS[Subject(key)])
    note = ngettext("{count} question", "{count} questions", count).format(count=count)
    return lessons.lesson_title(Subject(key)), note
