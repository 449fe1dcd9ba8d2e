"""What a person at the table can mean by a key or a click."""

from enum import Enum, auto
from typing import NamedTuple

from khuligan_gui.core.dice import Sector
from khuligan_gui.core.moves import Declare, Keep, Leave


class Verb(Enum):
    # Shake the cup until RELEASE; THROW is the two at once.
    SHAKE = auto()
    RELEASE = auto()
    THROW = auto()
    SKIP = auto()
    HURRY = auto()
    CONFIRM = auto()
    ERASE = auto()
    CANCEL = auto()
    THINK_AGAIN = auto()
    PLAY_ANYWAY = auto()
    # From a game that is over, to whatever follows it.
    GO_ON = auto()


class Face(NamedTuple):
    """One face of a real throw."""

    face: int


class Cell(NamedTuple):
    """A cell to write in. `old` is the sector that is being corrected, if one is."""

    seat: int
    sector: Sector
    old: Sector | None = None


class Digits(NamedTuple):
    """More of the points for that cell; or, if `are_all`, the whole of them, confirmed."""

    text: str
    are_all: bool = False


class Early(NamedTuple):
    """A key or a cell of the scorepad that may have come before its turn."""

    pressed: str | Cell


Intent = Verb | Declare | Keep | Leave | Face | Cell | Digits | Early
