"""What a game is part of: a match, the daily game, a round of a tournament."""

from collections.abc import Callable
from typing import NamedTuple


class Sequel(NamedTuple):
    """What the main button offers at the end, in place of a rematch."""

    title: str
    prompt: str
    go: Callable[[], object]
    # A line for the finale: how the whole stands now.
    standing: str = ""


class Occasion(NamedTuple):
    # For the small line at the foot of the board.
    remark: str = ""
    # Heeded only once the game is over.
    sequel: Sequel | None = None
