"""A position that is set up by hand, to ask the solver about."""

from typing import NamedTuple

from khuligan_gui.core.dice import DICE, SECTORS, Dice, Sector
from khuligan_gui.core.frame import Frame
from khuligan_gui.core.position import Position
from khuligan_gui.core.rules import CLASSIC, Rules
from khuligan_gui.core.seating import Seating
from khuligan_gui.core.seats import BySeat
from khuligan_gui.core.sheet import HEAD_STARTS, Sheet


class Column(NamedTuple):
    """All that a choice depends on in a player's column of the scoresheet."""

    open_sectors: frozenset[Sector] = frozenset(SECTORS)
    total: int = 0

    @property
    def sheet(self) -> Sheet:
        return Sheet(tuple(None if s in self.open_sectors else 0 for s in SECTORS), self.total)

    def highest(self, rules: Rules) -> int:
        """The most that the played sectors and a head start can come to."""
        played = set(SECTORS) - self.open_sectors
        return HEAD_STARTS[-1] + sum(max(rules.possible_scores(sector)) for sector in played)

    def possible(self, rules: Rules) -> "Column":
        return self._replace(total=min(self.total, self.highest(rules)))


class Study(NamedTuple):
    """Change it through its `with_` methods, which keep it possible."""

    rules: Rules = CLASSIC
    faces: Dice = ()
    throws: int = 1
    is_in_x: bool = False
    own: Column = Column()
    # The leading rival, who is remembered while there is none; and the rest of a larger table.
    rival: Column = Column()
    has_rival: bool = False
    others: tuple[Column, ...] = ()

    @staticmethod
    def of(position: Position) -> "Study":
        """For the player to move. The dice are taken if a choice can be made with them."""
        if position.finished:
            return Study(position.rules)
        sheets = position.sheets
        columns = {
            seat: Column(frozenset(sheets[seat].open_sectors), sheets[seat].total)
            for seat in position.at_table
        }
        study = Study(position.rules, own=columns.pop(position.seat))
        if columns:
            rival, *others = sorted(columns.values(), key=lambda column: -column.total)
            study = study._replace(rival=rival, has_rival=True, others=tuple(others))
        if not position.choices:
            return study
        frame = position.frame
        return study._replace(faces=frame.dice, throws=frame.throws, is_in_x=position.can_keep)

    @property
    def columns(self) -> tuple[Column, ...]:
        return (self.own, self.rival, *self.others) if self.has_rival else (self.own,)

    @property
    def position(self) -> Position:
        """The first seat is to move. With fewer than five faces it can only be looked at."""
        sheets = BySeat.of(column.sheet for column in self.columns)
        order = tuple(range(len(sheets)))
        if len(order) == 2 and abs(sheets[0].played - sheets[1].played) == 1:
            # A rival who is a frame ahead has started; one who is a frame behind is out of turn.
            order = (1, 0)
        seated = Position.start(len(order), self.rules._replace(opening="seated"))
        return seated._replace(
            rules=self.rules,
            sheets=sheets,
            frames_played=sum(sheet.played for sheet in sheets),
            frame=Frame(self.throws, Sector.X if self.is_in_x else None, self.faces),
            seating=Seating(order, frozenset(), order.index(0)),
        )

    @property
    def has_straight(self) -> bool:
        """In X, which ends the frame."""
        return self.is_in_x and tuple(sorted(self.faces)) in self.rules.straights

    @property
    def has_choice(self) -> bool:
        return len(self.faces) == DICE and not self.has_straight and bool(self.position.choices)

    def with_face(self, face: int) -> "Study":
        """A sixth face begins another throw."""
        return self._replace(faces=(*self.faces, face) if len(self.faces) < DICE else (face,))

    def with_own(self, own: Column) -> "Study":
        """The player to move keeps an open sector, and X stays declared only while it is open."""
        if not own.open_sectors:
            return self
        is_in_x = self.is_in_x and Sector.X in own.open_sectors
        return self._replace(own=own.possible(self.rules), is_in_x=is_in_x)

    def with_rival(self, rival: Column, has_rival: bool = True) -> "Study":
        return self._replace(rival=rival.possible(self.rules), has_rival=has_rival)

    def with_x(self, is_in_x: bool) -> "Study":
        opened = self.own.open_sectors | {Sector.X} if is_in_x else self.own.open_sectors
        study = self._replace(is_in_x=is_in_x).with_own(self.own._replace(open_sectors=opened))
        return study if study.may_have_thrown_twice else study._replace(throws=1)

    @property
    def may_have_thrown_twice(self) -> bool:
        return self.is_in_x or self.rules.late_declaration
