"""A choice taken out of its game, to be put in a lesson, a puzzle or a retry."""

from enum import StrEnum
from typing import NamedTuple

from khuligan_gui.core.dice import Dice, Sector
from khuligan_gui.core.frame import Frame
from khuligan_gui.core.moves import Throw
from khuligan_gui.core.position import Position
from khuligan_gui.core.rules import CLASSIC, Rules
from khuligan_gui.core.seating import Seating
from khuligan_gui.core.seats import BySeat
from khuligan_gui.core.sheet import Sheet


class Subject(StrEnum):
    """What a question is about. Each has its lesson and its puzzles."""

    SECTORS = "sectors"
    THROWING = "throwing"
    KEEPING = "keeping"
    SCORE = "score"


class Question(NamedTuple):
    # Of those at the table, in their order of play. They say whose frame it is.
    sheets: tuple[Sheet, ...]
    dice: Dice
    throws: int = 1
    is_in_x: bool = False
    rules: Rules = CLASSIC

    @staticmethod
    def of(position: Position) -> "Question":
        """Of a position that has a choice."""
        seats = (seat for seat in position.order or () if seat not in position.left)
        frame, sheets = position.frame, tuple(position.sheets[seat] for seat in seats)
        return Question(sheets, frame.dice, frame.throws, position.can_keep, position.rules)

    @property
    def before_throw(self) -> Position:
        """With all five dice in the cup. In X any may be kept, so none need lie apart."""
        sheets, seats = BySeat.of(self.sheets), len(self.sheets)
        return Position.start(seats, self.rules._replace(opening="seated"))._replace(
            rules=self.rules,
            sheets=sheets,
            frames_played=sum(sheet.played for sheet in self.sheets),
            frame=Frame(self.throws - 1, Sector.X if self.is_in_x else None),
            seating=Seating.of(range(seats), frozenset(), sheets),
        )

    @property
    def position(self) -> Position:
        return self.before_throw.play(Throw(self.dice))
