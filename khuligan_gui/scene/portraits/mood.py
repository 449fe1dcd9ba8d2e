"""How a player feels about the game."""

from enum import Enum, auto


class Mood(Enum):
    CALM = auto()
    # It is their turn.
    EAGER = auto()
    GLAD = auto()
    TRIUMPHANT = auto()
    SOUR = auto()
    WORRIED = auto()
