"""Takes people's intents, and keeps the Turn up to date."""

from collections.abc import Callable
from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from khuligan_gui.control.bots import Bots
from khuligan_gui.control.coach import Coach
from khuligan_gui.control.controller import Controller
from khuligan_gui.control.intents import Cell, Digits, Early, Face, Intent, Verb
from khuligan_gui.control.occasion import Occasion
from khuligan_gui.control.phases import staged_turn, turn_of
from khuligan_gui.control.turn import BACKSPACE, ENTER, ESCAPE, Entry, Offer, Phase, Turn
from khuligan_gui.core.dice import FACES
from khuligan_gui.core.game import Game
from khuligan_gui.core.history import Step
from khuligan_gui.core.modes import DiceFrom
from khuligan_gui.core.moves import (
    Choice,
    Correct,
    Declare,
    IllegalMove,
    Keep,
    Leave,
    Move,
    Score,
    Throw,
    ThrowAll,
)
from khuligan_gui.i18n import _
from khuligan_gui.wording.names import named

# A press this soon after the dice rest was meant to skip them, or is half of a double click.
SETTLING_SECONDS = 0.4
# Where it would give up the declaration, a run of taps is ignored for up to five times as long.
_LONGEST_RUN = 5
_MOST_DIGITS = 3


class Play(QObject):
    """Views show `turn`, and hand what a key or a click means to `act`. They decide nothing."""

    changed = Signal()
    # Verb.GO_ON, which is the screen's to answer.
    went_on = Signal()

    def __init__(self, controller: Controller, coach: Coach, bots: Bots) -> None:
        super().__init__()
        self._controller, self._shown = controller, controller.shown
        self._coach, self._bots = coach, bots
        # Each is asked at every change, so it must be quick. The first answer stands.
        self.occasions: list[Callable[[Game], Occasion | None]] = []
        self.occasion = Occasion()
        self._entry = Entry()
        self._is_cup_held = False
        self._settled_at = self._run_ends_at = self._refused_until = 0.0
        # What was typed on the scorepad while a bot played, and waits for a person's turn.
        self._early: list[str | Cell] = []
        self._typing_on = QTimer(self, singleShot=True)
        self._typing_on.timeout.connect(self._type_on)
        self.turn = self._worked_out()
        self._shown.jumped.connect(self._drop_early)
        controller.moving.connect(self._forget)
        self._shown.stepped.connect(self._settle)
        coach.changed.connect(self._settle_doubt)
        for part in (self._shown, coach, bots):
            part.changed.connect(self.refresh)

    def refresh(self) -> None:
        # Or a bot's move would wipe a correction as it is typed.
        self._bots.hold(self, self._entry.cell is not None)
        answers = (ask(self._shown.game) for ask in self.occasions)
        self.occasion = next(filter(None, answers), Occasion())
        self.turn = self._catching_keys(self._worked_out())
        if self._early:
            self._typing_on.start(0)
        self.changed.emit()

    def act(self, intent: Intent) -> None:
        if intent is Verb.RELEASE:
            self._release()
        elif isinstance(intent, Early):
            self._early.append(intent.pressed)
            self._type_on()
        elif self._shown.staged and not isinstance(intent, Cell):
            self._shown.catch_up()
        else:
            self._shown.catch_up()
            try:
                self._act(intent)
            except IllegalMove as error:
                self._enter(refusal=str(error), digits="")

    def look_away(self) -> None:
        """The table is covered: a held cup is put down, and a refusal is no longer news."""
        self._is_cup_held = False
        self._drop_early()
        # So that no other screen gives rolling dice away.
        self._shown.catch_up()
        if self._entry.is_shaking or self._entry.refusal:
            self._enter(is_shaking=False)

    def choose(self, choice: Choice) -> None:
        """A row of the hint."""
        if not isinstance(choice, ThrowAll):
            self.act(choice)
        else:
            self.act(Keep(()) if self._shown.position.frame.aside else Verb.THROW)

    def _act(self, intent: Intent) -> None:
        turn = self.turn
        match intent:
            case Verb.THROW | Verb.SHAKE if turn.is_choosing or turn.phase is Phase.THROW:
                self._is_cup_held = intent is Verb.SHAKE
                self._ask_to_throw()
            case Declare() if turn.is_choosing:
                # An illegal one is refused before the tutor hears of it.
                turn.game.position.play(intent)
                self._vet(intent, partial(self._controller.play, intent))
            case Keep() if turn.is_choosing:
                self._controller.play(intent)
            case Leave():
                self._controller.play(intent)
            case Face(face) if turn.phase is Phase.ENTER:
                self._enter_face(face)
            case Cell():
                self._pick(intent)
            case Digits(text, are_all) if turn.phase is Phase.WRITE:
                typed = text if are_all else self._entry.digits.lstrip("0") + text
                self._enter(digits=typed[:_MOST_DIGITS])
                if are_all:
                    self._confirm()
            case Verb():
                self._do(intent)

    def _do(self, verb: Verb) -> None:
        match verb:
            case Verb.HURRY:
                self._bots.hurry()
            case Verb.CONFIRM:
                self._confirm()
            case Verb.ERASE:
                self._erase()
            case Verb.CANCEL if self._entry.cell:
                self._enter(cell=None, digits="")
            case Verb.CANCEL if self._coach.is_hint_wanted:
                self._coach.toggle_hint()
            case Verb.THINK_AGAIN if not self._is_settling:
                self._coach.think_again()
            case Verb.PLAY_ANYWAY if not self._is_settling:
                self._coach.play_anyway()
            case Verb.GO_ON if self.turn.phase is Phase.OVER and not self._is_settling:
                self.went_on.emit()

    def _worked_out(self) -> Turn:
        shown = self._shown
        if shown.staged:
            return staged_turn(shown.game, shown.staged, shown.is_counting)
        turn = turn_of(shown.game, self._entry, self._coach.coaching, self._bots.paused)
        if turn.phase is Phase.OVER and (sequel := self.occasion.sequel):
            main = Offer(Verb.GO_ON, sequel.title, _("Enter"), is_urged=True)
            told = _("Enter: {action}.").format(action=sequel.title)
            keys_told = f"{sequel.standing} {told}".strip()
            return turn._replace(prompt=sequel.prompt, keys_told=keys_told, main=main)
        return turn

    def _catching_keys(self, turn: Turn) -> Turn:
        """A host types on. With its sector's key lost, the points would be taken for a sector."""
        game = self._controller.game
        if game.setup.mode.dice is not DiceFrom.SCOREPAD or game.bots_only:
            return turn
        # A bot's score that is still being counted is shown as the bot's turn.
        is_bots = (game.bot_to_move or turn.game.bot_to_move) and not self._entry.cell
        keys = [*"0123456789X"] if is_bots or self._early or self._refused_until else []
        if self._early:
            keys += [ENTER, BACKSPACE, ESCAPE]
        elif self._refused_until:
            keys.append(ENTER)
        return turn._replace(keys={**turn.keys, **{key: Early(key) for key in keys}})

    def _type_on(self) -> None:
        """The bots play at once, and then the early keys count as if typed after them."""
        while self._early:
            self._shown.catch_up()
            game = self._controller.game
            if game.position.finished:
                self._early.clear()
            elif game.bot_to_move and not self._entry.cell:
                self._bots.hurry()
                if self._controller.game is game:
                    # It is thinking. Its move will bring us back.
                    break
            elif isinstance(pressed := self._early.pop(0), Cell):
                self.act(pressed)
            elif monotonic() < self._refused_until:
                # The points typed after a refused cell must not be taken for another sector.
                until = max(self._refused_until, monotonic() + 2 * SETTLING_SECONDS)
                self._refused_until = 0.0 if pressed == ENTER else until
            elif intent := self._worked_out().keys.get(pressed):
                self.act(intent)
        self.refresh()
        self._typing_on.stop()

    def _drop_early(self) -> None:
        if self._early or self._refused_until:
            self._early, self._refused_until = [], 0.0
            self.refresh()

    def _ask_to_throw(self) -> None:
        position = self._shown.position
        if self._is_settling:
            if position.declarable:
                self._settled_at = min(monotonic() + SETTLING_SECONDS * 1.5, self._run_ends_at)
        elif position.can_throw:
            kept = tuple(sorted(position.frame.aside)) if position.can_keep else ()
            self._vet(Keep(kept) if kept else ThrowAll(), self._pick_up_dice)

    def _vet(self, choice: Choice, make: Callable[[], None]) -> None:
        """To make the doubted choice again is to play it anyway."""
        if (doubt := self._coach.doubt) and doubt.played.choice == choice:
            self._do(Verb.PLAY_ANYWAY)
        else:
            self._coach.vet(choice, make)

    def _pick_up_dice(self) -> None:
        frame = self._controller.game.position.frame
        if frame.aside != frame.staying:
            # The dice that lie apart in X stay there unless they are let go.
            self._controller.play(Keep(tuple(sorted(frame.aside))))
        if self._controller.game.setup.mode.is_corrected:
            self._enter(is_throwing=True)
        elif self._is_cup_held:
            self._enter(is_shaking=True)
        else:
            self._controller.throw()

    def _release(self) -> None:
        self._is_cup_held = False
        if self._entry.is_shaking:
            self._controller.throw()

    def _enter_face(self, face: int) -> None:
        faces, wanted = self._entry.faces, self._shown.position.dice_to_throw
        if face not in FACES:
            self._enter(refusal=_("a die shows 1 to 6"))
        elif len(faces) == wanted:
            reason = _("enter only the dice just thrown; their number is {count}")
            self._enter(refusal=reason.format(count=wanted))
        else:
            self._enter(faces=(*faces, int(face)))

    def _pick(self, cell: Cell) -> None:
        game = self._shown.game
        if not cell.old and cell.seat != game.position.to_move:
            # That was a click, and a hand is slow to go from the mouse to the keys.
            self._refused_until = monotonic() + 2 * SETTLING_SECONDS * _LONGEST_RUN
            reason = _("the next score is for {name}").format(name=named(game, game.position.seat))
            self._enter(cell=None, digits="", refusal=reason)
            return
        self._refused_until = monotonic() + 2 * SETTLING_SECONDS
        # A cell that could take no score at all is refused at once.
        self._shown.position.play(_written(cell, 0))
        self._refused_until = 0.0
        self._coach.think_again()
        self._enter(cell=cell, digits="")

    def _confirm(self) -> None:
        entry = self._entry
        if entry.cell:
            if entry.digits:
                self._controller.play(_written(entry.cell, int(entry.digits)))
        elif len(entry.faces) == self._shown.position.dice_to_throw:
            self._controller.play(Throw(entry.faces))

    def _erase(self) -> None:
        """The last thing entered, or else the choice that led to entering it."""
        entry = self._entry
        if entry.cell:
            self._enter(cell=entry.cell if entry.digits else None, digits=entry.digits[:-1])
        else:
            self._enter(is_throwing=entry.is_throwing and bool(entry.faces), faces=entry.faces[:-1])

    def _enter(self, **changes: object) -> None:
        self._entry = self._entry._replace(**{"refusal": "", **changes})  # type: ignore[arg-type]
        self.refresh()

    def _forget(self) -> None:
        self._entry, self._settled_at, self._refused_until = Entry(), 0.0, 0.0

    @property
    def _is_settling(self) -> bool:
        return monotonic() < self._settled_at

    def _settle(self, step: Step) -> None:
        if isinstance(step.move, Throw) or step.scored:
            self._pause()

    def _settle_doubt(self) -> None:
        if self._coach.doubt:
            self._pause()

    def _pause(self) -> None:
        self._settled_at = monotonic() + SETTLING_SECONDS
        self._run_ends_at = monotonic() + SETTLING_SECONDS * _LONGEST_RUN


def _written(cell: Cell, points: int) -> Move:
    if cell.old:
        return Correct(cell.seat, cell.old, cell.sector, points)
    return Score(cell.sector, points)
