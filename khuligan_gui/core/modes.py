"""The kinds of game: where the dice come from, what help is allowed, and what is kept."""

from enum import Enum, auto
from typing import NamedTuple


class DiceFrom(Enum):
    """For people. A bot always throws the cup."""

    CUP = auto()
    # Thrown on a real table, and their faces entered.
    REAL = auto()
    # None are seen: only the scores are written down.
    SCOREPAD = auto()
    DEAL = auto()


class Goal(Enum):
    WIN = auto()
    POINTS = auto()


class Mode(NamedTuple):
    """All that the layers above ask about a game's kind. `Setup.mode` gives a game's own."""

    dice: DiceFrom = DiceFrom.CUP
    goal: Goal = Goal.WIN
    # The hint, the tutor and the graph, before the game is over.
    coaching: bool = True
    # Going back past a throw of the program's dice.
    take_backs: bool = True
    # Whether it enters the records when it ends.
    recorded: bool = True
    # It is kept throw by throw in a person's progress or a tournament, and its seats are fixed.
    counted: bool = False

    @property
    def is_corrected(self) -> bool:
        """Whether the window offers corrections: only what people enter can be mistaken."""
        return self.dice in (DiceFrom.REAL, DiceFrom.SCOREPAD)


MATCH, DAILY, TOURNAMENT = "match", "daily", "tournament"
# By `Setup.kind`. The setup's dice, players and stakes then narrow it.
MODES = {
    "": Mode(),
    # The first game, lessons, puzzles and retries.
    "drill": Mode(coaching=False, take_backs=False, recorded=False),
    MATCH: Mode(take_backs=False, counted=True),
    DAILY: Mode(coaching=False, take_backs=False, counted=True),
    TOURNAMENT: Mode(coaching=False, counted=True),
}
