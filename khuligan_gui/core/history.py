"""The moves of a game and the positions between them. Undo is a cursor."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from khuligan_gui.core.moves import Keep, Move, MoveError, parse_move
from khuligan_gui.core.position import Position, Scored


class Step(NamedTuple):
    before: Position
    move: Move
    after: Position

    @property
    def scored(self) -> Scored | None:
        """The frame that this move ended, if it ended one."""
        return self.after.last if self.after.frames_played > self.before.frames_played else None


class History(NamedTuple):
    # The whole line, with the moves that can be redone; positions[n] follows n moves.
    line: tuple[Move, ...]
    positions: tuple[Position, ...]
    cursor: int

    @staticmethod
    def starting_at(position: Position) -> "History":
        return History((), (position,), 0)

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.line[: self.cursor]

    @property
    def decision(self) -> Position:
        """The position that a choice is made from. Trying keeps in X does not change it."""
        return self.positions[self.decision_cursor]

    @property
    def decision_cursor(self) -> int:
        tried = self.cursor and isinstance(self.line[self.cursor - 1], Keep)
        return self.cursor - tried

    def step(self, number: int) -> Step:
        return Step(self.positions[number], self.line[number], self.positions[number + 1])

    def steps(self) -> Iterator[Step]:
        return map(self.step, range(self.cursor))

    def at(self, cursor: int) -> "History":
        return self._replace(cursor=cursor)

    def play(self, move: Move) -> "History":
        """Play at the cursor, dropping what could have been redone."""
        after = self.position.play(move)
        standing = self.cursor - _replaces_keep(self.line[self.cursor - 1 : self.cursor], move)
        line = (*self.line[:standing], move)
        return History(line, (*self.positions[: standing + 1], after), len(line))


class BadMove(NamedTuple):
    number: int
    text: str
    reason: str


def replay(
    start: Position, texts: Iterable[str], version: int = 2
) -> tuple[History, BadMove | None]:
    """Play a record as far as it is good, and say what stopped it."""
    line: list[Move] = []
    positions = [start]
    failure = None
    for number, text in enumerate(texts, 1):
        try:
            move = parse_move(text, version)
            after = positions[-1].play(move)
        except MoveError as error:
            failure = BadMove(number, text, str(error))
            break
        if _replaces_keep(line, move):
            del line[-1], positions[-1]
        line.append(move)
        positions.append(after)
    return History(tuple(line), tuple(positions), len(line)), failure


def _replaces_keep(before: Sequence[Move], move: Move) -> bool:
    """Of two keeps in a row the later stands, so a history never holds both."""
    return isinstance(move, Keep) and bool(before) and isinstance(before[-1], Keep)
