"""The first game, in which only the move of the script is let through."""

from collections.abc import Callable

from khuligan_gui.control.drills.drill import KIND, Drill, Headway, Manner, Pupil, View, Way, Words
from khuligan_gui.control.phases import sector_tiles
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.solving import Solving
from khuligan_gui.control.turn import Phase, Turn
from khuligan_gui.control.worker import Topic
from khuligan_gui.core import first_game
from khuligan_gui.core.dice import ROUNDS
from khuligan_gui.core.game import Game, Setup
from khuligan_gui.core.moves import Choice, Declare, Keep, Throw, ThrowAll
from khuligan_gui.core.players import Bot, Player
from khuligan_gui.i18n import _
from khuligan_gui.storage import learning
from khuligan_gui.wording import first_game as phrases
from khuligan_gui.wording.terms import automaton_name

# In these rounds the newcomer finds the declaration alone, and is shown it only after a miss.
_UNAIDED = (5, 6)


class FirstGame(Drill):
    def __init__(
        self,
        pupil: Pupil,
        solving: Solving,
        preferences: Preferences,
        play_for_real: Callable[[], object],
        learn_more: Callable[[], object],
    ) -> None:
        players = (Player(pupil.person.shown_name), Player(automaton_name(Bot.NOVICE), Bot.NOVICE))
        game = Game.new(Setup(players, first_game.RULES, kind=KIND))
        super().__init__(game, pupil, solving, preferences)
        self._play_for_real, self._learn_more = play_for_real, learn_more
        self._refused: Choice | None = None
        self._cup.throws = [move for move in first_game.script().line if isinstance(move, Throw)]
        self._controller.moving.connect(self._forgive)
        self._controller.changed.connect(self._note_end)
        self._play.went_on.connect(self._go_on)

    def _view(self, turn: Turn) -> View:
        position = turn.game.position
        played = position.sheets[0].played
        headway = Headway(_("The first game"), (True,) * played + (None,) * (ROUNDS - played))
        aside = Way(_("Leave for a real game"), self._skip)
        if turn.phase is Phase.OVER:
            main = turn.main and turn.main._replace(title=_("Play a real game"))
            words = Words(
                phrases.farewell(), _("Press Enter to play a real game."), Manner.PRAISING
            )
            told = f"{words.text} {words.cue}"
            lessons = Way(_("Learn to play well"), self._learn_more)
            return View(turn._replace(main=main, keys_told=told), words, headway, lessons)
        if position.seat:
            cue = _("Your opponent’s turn. Space hurries it.")
            return View(
                turn, Words(phrases.afterword(played), cue, Manner.PRAISING), headway, aside
            )
        if self.shown.is_counting:
            return View(
                turn, Words(phrases.afterword(played + 1), "", Manner.PRAISING), headway, aside
            )
        if turn.is_staged or turn.phase is Phase.SHAKING:
            return View(turn, Words(phrases.explanation(position)), headway, aside)
        return View(*self._guided(turn), headway, aside)

    def _guided(self, turn: Turn) -> tuple[Turn, Words]:
        """With a mark on what to press."""
        position = turn.game.position
        planned = first_game.planned(position)
        words = Words(phrases.explanation(position), phrases.cue(position, planned))
        if self._refused:
            refusal = phrases.refusal(position, self._refused, planned)
            words = words._replace(text=refusal, manner=Manner.OBJECTING)
        elif isinstance(planned, Declare) and position.round in _UNAIDED:
            return turn, words._replace(cue=_("Press the sector’s key, or click its button."))
        if isinstance(planned, Keep) and planned.dice == tuple(sorted(position.frame.aside)):
            planned = ThrowAll()
        is_throw = planned == ThrowAll()
        main = turn.main and turn.main._replace(is_urged=is_throw, is_hinted=is_throw)
        tiles = sector_tiles(position, planned) if turn.tiles else ()
        return turn._replace(main=main, tiles=tiles, hinted=planned, keys_told=""), words

    def _hear(self, choice: Choice, make: Callable[[], None]) -> None:
        if choice == first_game.planned(self.shown.position):
            make()
        else:
            self._refused = choice
            self._play.refresh()

    def _follow(self) -> None:
        """The opponent's turns teach nothing, but the last one decides the game."""
        position = self.shown.position
        self.shown.is_brisk = position.seat == 1 and position.round < ROUNDS
        super()._follow()

    def _forgive(self) -> None:
        self._refused = None

    def _note_end(self) -> None:
        if (position := self._controller.game.position).finished:
            self.pupil.note(learning.note_lesson, learning.FIRST_GAME)
            # The farewell offers the hint, and the first one should not keep a newcomer waiting.
            self._solving.ask(self, Topic.PREPARE, position, lambda _nothing: None)

    def _skip(self) -> None:
        self.pupil.note(learning.note_lesson, learning.SKIPPED)
        self._play_for_real()

    def _go_on(self) -> None:
        self._play_for_real()
