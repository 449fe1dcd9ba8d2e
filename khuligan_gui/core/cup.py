"""The one source of dice, for people and bots alike."""

import random

from khuligan_gui.core.dice import FACES
from khuligan_gui.core.moves import Throw


class Cup:
    """Draws each throw when it is made. Undo never winds it back, so nobody sees ahead."""

    def __init__(self, seed: int | None = None) -> None:
        self.seed = seed
        self._random = random.SystemRandom() if seed is None else random.Random(seed)

    def throw(self, count: int) -> Throw:
        return Throw(tuple(self._random.choice(FACES) for _die in range(count)))


class LoadedCup(Cup):
    """Throws the dice that are put into it, in their order."""

    def __init__(self) -> None:
        super().__init__()
        self.throws: list[Throw] = []

    def throw(self, count: int) -> Throw:
        return self.throws.pop(0)
