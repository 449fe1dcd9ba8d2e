"""A drill made of questions. Each is thrown onto the table, and answered by a move."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import NamedTuple

from khuligan_gui.control import play
from khuligan_gui.control.drills.drill import KIND, Drill, Headway, Manner, Pupil, View, Way, Words
from khuligan_gui.control.intents import Intent, Verb
from khuligan_gui.control.phases import sector_tiles
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.solving import Solving
from khuligan_gui.control.turn import ENTER, Offer, Phase, Turn
from khuligan_gui.control.worker import Topic
from khuligan_gui.core.game import Game, Setup, new_id
from khuligan_gui.core.history import History
from khuligan_gui.core.moves import Choice, Declare, Throw
from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.position import Position
from khuligan_gui.core.question import Question
from khuligan_gui.i18n import _
from khuligan_gui.solver.findings import Advice, Option
from khuligan_gui.solver.grades import grade
from khuligan_gui.wording import lessons


class Classroom(NamedTuple):
    """What every quiz is given."""

    pupil: Pupil
    solving: Solving
    preferences: Preferences
    analyse: Callable[[Position], object]


class Answer(NamedTuple):
    played: Option
    is_right: bool


class Quiz(Drill):
    """Any choice that the review would not call a slip is right.

    A kind of quiz puts its questions with `_put`, and writes the methods that raise here.
    """

    def __init__(self, room: Classroom) -> None:
        blank = Game.new(Setup((Player(room.pupil.person.shown_name),), kind=KIND))
        super().__init__(blank, room.pupil, room.solving, room.preferences)
        self._analyse = room.analyse
        self.question: Question | None = None
        self.advice: Advice | None = None
        self.answer: Answer | None = None
        # A choice that was made before the solver had answered.
        self._early: Choice | None = None
        self._has_failed = False
        self._settled_at = 0.0

    @property
    def answered_position(self) -> Position | None:
        return self.question.position if self.question and self.answer else None

    def act(self, intent: Intent) -> None:
        if self.question and not (self.answer or self._has_failed):
            super().act(intent)
        elif intent is Verb.GO_ON and monotonic() >= self._settled_at:
            self.resume() if self._has_failed else self._onward().go()

    def resume(self) -> None:
        super().resume()
        self._has_failed = False
        self._fetch() if self.question else self._put_next()
        self._play.refresh()

    def _opening(self, position: Position) -> Words:
        return Words(lessons.task(position), lessons.how_to_answer(position))

    def _fetch(self) -> None:
        """Ask the solver for whatever is lacking."""
        if self.question and not self.advice:
            self._solving.ask(self, Topic.ADVICE, self.question.position, self._hear_advice)

    def _put_next(self) -> None:
        raise NotImplementedError

    def _answered(self, answer: Answer) -> None:
        """Store it. To take another try in its place, set `answer` back to None."""
        raise NotImplementedError

    def _afterword(self, answer: Answer) -> str:
        raise NotImplementedError

    def _onward(self) -> Way:
        raise NotImplementedError

    def _headway(self) -> Headway:
        raise NotImplementedError

    def _put(self, question: Question, advice: Advice | None = None) -> None:
        self.question, self.advice, self.answer, self._early = question, advice, None, None
        self._cup.throws = [Throw(question.dice)]
        self._controller.start(_game_of(question, self.pupil.person.shown_name))
        self._controller.throw()
        self._fetch()

    def _view(self, turn: Turn) -> View:
        headway, still = self._headway(), Turn(Phase.WATCH, turn.game)
        if self._has_failed:
            words = Words(_("The solver failed, so this position cannot be judged."))
            return View(_going_on(still, _("Try again")), words, headway)
        if self.question is None:
            return View(still, Words(_("Drawing a puzzle…")), headway)
        position, advice, answer = self.question.position, self.advice, self.answer
        if not (advice and answer):
            words = self._opening(position)
            if self._early:
                words = words._replace(cue=_("Working out the best choice…"))
            return View(turn, words, headway)
        if turn.game.position.choices and turn.game.position.can_keep == position.can_keep:
            best = advice.options[0].choice
            tiles = sector_tiles(position, best) if position.declarable else ()
            still = still._replace(tiles=tiles, hinted=best)
        verdict = lessons.verdict(advice, answer.played, answer.is_right, position)
        manner = Manner.PRAISING if answer.is_right else Manner.OBJECTING
        return View(
            _going_on(still, self._onward().title),
            Words(verdict, self._afterword(answer), manner),
            headway,
            Way(_("Analyse"), partial(self._analyse, position)),
            (advice, answer.played.choice),
        )

    def _hear(self, choice: Choice, make: Callable[[], None]) -> None:
        self._early = choice
        self._judge()

    def _hear_advice(self, advice: Advice | None) -> None:
        self.advice, self._has_failed = advice, advice is None
        self._judge()

    def _judge(self) -> None:
        if (advice := self.advice) and (choice := self._early):
            played = next(option for option in advice.options if option.choice == choice)
            is_right = not grade(played, advice.options[0], advice.exact).is_slip
            self._early, self.answer = None, Answer(played, is_right)
            self._settled_at = monotonic() + play.SETTLING_SECONDS
            self._answered(self.answer)
            self.judged.emit(is_right)
            if (
                is_right
                and isinstance(choice, Declare)
                and _leaves_dice(self.shown.position, choice)
            ):
                self._controller.play(choice)
                return
        self._play.refresh()


def _leaves_dice(position: Position, declared: Declare) -> bool:
    """Only then is it made on the table: the dice that the reason speaks of must stay in view."""
    return position.play(declared).frame.dice != ()


def _going_on(turn: Turn, title: str) -> Turn:
    main = Offer(Verb.GO_ON, title, _("Enter"), is_urged=True)
    told = _("Enter: {action}.").format(action=title)
    return turn._replace(main=main, keys={ENTER: Verb.GO_ON}, keys_told=told)


def _game_of(question: Question, name: str) -> Game:
    position = question.before_throw
    rivals = [_("Opponent")]
    if position.seats != 2:
        rivals = [_("Opponent {number}").format(number=n) for n in range(1, position.seats)]
    players = [Player(rival, Bot.REGULAR) for rival in rivals]
    players.insert(position.seat, Player(name))
    setup = Setup(tuple(players), question.rules, kind=KIND)
    return Game(setup, History.starting_at(position), new_id())
