"""What a person at the table means by a key or a click."""

from collections.abc import Callable
from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.bots import Bots
from khuligan_gui.control.coach import Coach
from khuligan_gui.control.controller import Controller
from khuligan_gui.core.dice import Dice, Sector, without
from khuligan_gui.core.game import Game
from khuligan_gui.core.history import Step
from khuligan_gui.core.moves import Choice, Declare, IllegalMove, Keep, Throw, ThrowAll
from khuligan_gui.i18n import _

# A press this soon after the dice rest was meant to skip them, or is half of a double click.
SETTLING_SECONDS = 0.4
# Where it would give up the declaration, a run of taps is ignored for up to five times as long.
_LONGEST_RUN = 5


class Hand(QObject):
    # The real dice entered so far have changed.
    changed = Signal()
    # The core's reason, when the rules forbid what was asked.
    refused = Signal(str)

    def __init__(self, controller: Controller, coach: Coach, bots: Bots) -> None:
        super().__init__()
        self.entered: Dice = ()
        self._controller, self._coach, self._bots = controller, coach, bots
        # With real dice: the player has chosen to throw, where there was a choice.
        self._is_throwing = False
        self._settled_at = self._run_ends_at = 0.0
        controller.moving.connect(self._forget)
        controller.shown.stepped.connect(self._settle)
        coach.changed.connect(self._settle_doubt)

    @property
    def awaits_faces(self) -> bool:
        game = self._game
        is_own_throw = game.setup.real_dice and game.human_to_move
        is_decided = self._is_throwing or not game.position.choices
        return is_own_throw and is_decided and not self._controller.shown.rolling

    @property
    def _is_settling(self) -> bool:
        return monotonic() < self._settled_at

    def once_settled(self, act: Callable[[], object]) -> None:
        """Do it, unless the press is the tail of the one that brought it up."""
        if not self._skips() and not self._is_settling:
            act()

    def throw(self) -> None:
        position = self._game.position
        if self._skips():
            return
        if self._game.bot_to_move:
            self._bots.hurry()
        elif self.awaits_faces:
            self.confirm()
        elif self._is_settling:
            if position.declarable:
                self._settled_at = min(monotonic() + SETTLING_SECONDS * 1.5, self._run_ends_at)
        elif position.can_throw:
            kept = tuple(sorted(position.frame.aside)) if position.can_keep else ()
            self._vet(Keep(kept) if kept else ThrowAll(), self._throw)

    def press(self, sector: Sector) -> None:
        """A digit or X, by key or button: a face of real dice, a keep or a declaration."""
        position = self._game.position
        if self._skips() or not self._game.human_to_move:
            return
        if self.awaits_faces:
            self._enter_face(sector)
        elif position.can_keep:
            if sector in position.frame.dice:
                self.touch(int(sector), is_aside=sector in position.frame.aside)
        elif position.declarable:
            self._declare(sector)

    def touch(self, face: int, is_aside: bool) -> None:
        """A click on a die."""
        position = self._game.position
        if self._skips() or not self._game.human_to_move or self.awaits_faces:
            return
        if position.can_keep:
            kept = position.frame.aside
            self._try(Keep(tuple(sorted(without(kept, (face,)) if is_aside else (*kept, face)))))
        elif position.declarable:
            self._declare(Sector(face))

    def choose(self, choice: Choice) -> None:
        """A row of the hint."""
        if self._skips() or not self._game.human_to_move:
            return
        if not isinstance(choice, ThrowAll):
            self._try(choice)
        elif self._game.position.frame.aside:
            self._try(Keep(()))
        else:
            self.throw()

    def erase(self) -> None:
        """Take back the last face entered, or else the choice to throw."""
        self._is_throwing = self._is_throwing and bool(self.entered)
        self._enter(self.entered[:-1])

    def confirm(self) -> None:
        if self.awaits_faces and len(self.entered) == self._game.position.dice_to_throw:
            self._controller.play(Throw(self.entered))
        elif self._game.setup.real_dice and self._game.position.can_keep and not self.awaits_faces:
            self.throw()

    @property
    def _game(self) -> Game:
        return self._controller.game

    def _skips(self) -> bool:
        was_rolling = self._controller.shown.rolling is not None
        self._controller.catch_up()
        return was_rolling

    def _declare(self, sector: Sector) -> None:
        if sector not in self._game.position.declarable:
            self._try(Declare(sector))
        else:
            self._vet(Declare(sector), partial(self._try, Declare(sector)))

    def _vet(self, choice: Choice, make: Callable[[], None]) -> None:
        """To make the doubted choice again is to play it anyway."""
        if (doubt := self._coach.doubt) and doubt.played.choice == choice:
            self.once_settled(self._coach.play_anyway)
        else:
            self._coach.vet(choice, make)

    def _enter_face(self, sector: Sector) -> None:
        wanted = self._game.position.dice_to_throw
        if sector is Sector.X:
            self.refused.emit(_("a die shows 1 to 6"))
        elif len(self.entered) == wanted:
            reason = _("enter only the dice just thrown; their number is {count}")
            self.refused.emit(reason.format(count=wanted))
        else:
            self._enter((*self.entered, int(sector)))

    def _try(self, move: Declare | Keep) -> None:
        try:
            self._controller.play(move)
        except IllegalMove as error:
            self.refused.emit(str(error))

    def _throw(self) -> None:
        frame = self._game.position.frame
        if frame.aside != frame.staying:
            # The dice that lie apart in X stay there unless they are let go.
            self._controller.play(Keep(tuple(sorted(frame.aside))))
        if self._game.setup.real_dice:
            self._is_throwing = True
            self._enter(())
        else:
            self._controller.throw()

    def _enter(self, faces: Dice) -> None:
        self.entered = faces
        self.changed.emit()

    def _forget(self) -> None:
        self.entered, self._is_throwing, self._settled_at = (), False, 0.0

    def _settle(self, step: Step) -> None:
        if isinstance(step.move, Throw):
            self._pause()

    def _settle_doubt(self) -> None:
        if self._coach.doubt:
            self._pause()

    def _pause(self) -> None:
        self._settled_at = monotonic() + SETTLING_SECONDS
        self._run_ends_at = monotonic() + SETTLING_SECONDS * _LONGEST_RUN
