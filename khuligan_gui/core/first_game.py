"""The first game: every throw and every choice of it is written beforehand."""

from functools import cache

from khuligan_gui.core.history import History, replay
from khuligan_gui.core.moves import Choice, Declare, Keep, ThrowAll
from khuligan_gui.core.position import Position
from khuligan_gui.core.rules import Rules

RULES = Rules(opening="seated")
# The newcomer's frame, and then the Novice's, whose choices are those that it makes by itself.
_FRAMES = (
    "throw 5 1 5 2 6; declare 5; throw 3 5 2; throw 1 4",
    "throw 6 2 6 3 1; declare 6; throw 6 4 1; throw 2 6",
    "throw 1 2 5 5 6; throw 4 1 4 2 6; declare 4; throw 3 4 1",
    "throw 5 5 2 3 5; declare 5; throw 1 4; throw 5 2",
    "throw 2 3 5 4 5; declare X; keep 2 3 4 5; throw 3; keep 2 3 4 5; throw 6",
    "throw 4 1 4 6 2; declare 4; throw 4 3 5; throw 4 1",
    "throw 1 4 5 1 5; declare 1; throw 2 6 3; throw 4 4 5",
    "throw 3 6 1 3 5; declare 3; throw 2 3 4; throw 6 1",
    "throw 3 3 6 5 3; declare 3; throw 1 5; throw 2 4",
    "throw 2 5 2 4 1; declare 2; throw 2 6 3; throw 2 5",
    "throw 2 4 5 2 1; declare 2; throw 6 3 4; throw 1 5 5",
    "throw 1 3 1 6 4; declare 1; throw 5 1 2; throw 3 3",
    "throw 6 1 6 3 6; declare 6; throw 6 6; throw 2 6 3 4 1",
    "throw 2 3 4 5 3; declare X; keep 2 3 4 5; throw 2; keep 2 3 4 5; throw 4",
)


@cache
def script() -> History:
    return replay(Position.start(2, RULES), ";".join(_FRAMES).split(";"))[0]


def moment(position: Position) -> tuple[int, int, bool]:
    """Where the script stands: the round, the throws used, and whether a sector is declared."""
    return position.round, position.frame.throws, position.frame.sector is not None


def planned(position: Position) -> Choice:
    """What the script does next. Where there is only a throw to make, that is ThrowAll."""
    here = (position.seat, moment(position))
    move = next(s.move for s in script().steps() if (s.before.seat, moment(s.before)) == here)
    return move if isinstance(move, Declare | Keep) else ThrowAll()
