"""The state of a game between two moves, and the moves that it allows."""

from itertools import combinations
from typing import NamedTuple

from khuligan_gui.core.dice import DICE, ROUNDS, Sector
from khuligan_gui.core.frame import Frame
from khuligan_gui.core.moves import Choice, Declare, IllegalMove, Keep, Move, Throw, ThrowAll
from khuligan_gui.core.opening import Opening
from khuligan_gui.core.rules import CLASSIC, Rules
from khuligan_gui.core.seats import BySeat
from khuligan_gui.core.sheet import Sheet
from khuligan_gui.i18n import _


class Scored(NamedTuple):
    """A frame that is over."""

    seat: int
    sector: Sector
    points: int
    frame: Frame


class Position(NamedTuple):
    rules: Rules
    sheets: BySeat[Sheet]
    opening: Opening
    frames_played: int = 0
    frame: Frame = Frame()
    last: Scored | None = None

    @staticmethod
    def start(seats: int, rules: Rules = CLASSIC) -> "Position":
        opening = Opening.among(seats)
        if rules.opening == "seated":
            opening = opening._replace(contenders=(0,))
        return Position(rules, BySeat.of([Sheet()] * seats), opening)

    @property
    def seats(self) -> int:
        return len(self.sheets)

    @property
    def in_opening(self) -> bool:
        return not self.opening.decided

    @property
    def finished(self) -> bool:
        return self.frames_played == ROUNDS * self.seats

    @property
    def round(self) -> int:
        """From 1 to 7."""
        return min(ROUNDS, self.frames_played // self.seats + 1)

    @property
    def order(self) -> tuple[int, ...] | None:
        """The seats in order of play, once that is decided."""
        if self.in_opening:
            return None
        return (*range(self.opening.seat, self.seats), *range(self.opening.seat))

    @property
    def to_move(self) -> int | None:
        return None if self.finished else self.seat

    @property
    def seat(self) -> int:
        """The seat to move, for callers that know that the game is not finished."""
        return (self.opening.seat + self.frames_played) % self.seats

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sheet.total for sheet in self.sheets)

    @property
    def can_throw(self) -> bool:
        return not self.finished and self.frame.can_throw(self.rules)

    @property
    def dice_to_throw(self) -> int:
        return DICE - len(self.frame.staying)

    @property
    def declarable(self) -> tuple[Sector, ...]:
        return self.sheets[self.seat].open_sectors if self.frame.can_declare else ()

    @property
    def can_keep(self) -> bool:
        return self.frame.can_keep(self.rules)

    @property
    def choices(self) -> tuple[Choice, ...]:
        """Every legal choice; none where only the next throw is left."""
        if self.can_keep:
            dice = sorted(self.frame.dice)
            keeps = {kept for count in range(1, DICE) for kept in combinations(dice, count)}
            return (*map(Keep, sorted(keeps)), ThrowAll())
        declarations = tuple(map(Declare, self.declarable))
        return (*declarations, ThrowAll()) if declarations and self.can_throw else declarations

    def play(self, move: Move) -> "Position":
        """The position after the move, or IllegalMove."""
        if self.finished:
            raise IllegalMove(_("the game is already over"))
        if self.in_opening:
            if not isinstance(move, Throw):
                raise IllegalMove(_("the opening round has only throws, and it is not over"))
            return self._replace(opening=self.opening.throw(move.dice))
        if isinstance(move, Throw):
            return self._with(self.frame.throw(move.dice, self.rules))
        if isinstance(move, Keep):
            return self._with(self.frame.keep(move.dice, self.rules))
        frame = self.frame.declare(move.sector, self.rules)
        if self.sheets[self.seat].score(move.sector) is not None:
            reason = _("this player has already played sector {sector}")
            raise IllegalMove(reason.format(sector=move.sector.label))
        return self._with(frame)

    def _with(self, frame: Frame) -> "Position":
        if not frame.over or frame.sector is None:
            return self._replace(frame=frame)
        last = Scored(self.seat, frame.sector, frame.points(self.rules), frame)
        sheet = self.sheets[last.seat].scored(last.sector, last.points)
        sheets = self.sheets.changed(last.seat, sheet)
        return Position(self.rules, sheets, self.opening, self.frames_played + 1, Frame(), last)
