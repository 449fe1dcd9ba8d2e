"""A person: the same in every game, evening and record, whatever they are called."""

import os
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from khuligan_gui.core.players import Player, person, seat_name

COLOURS = 16
PORTRAITS = 36
# The first portraits are animals, which suit anyone who has not chosen one.
ANYONES_PORTRAITS = 12
_GUEST = "guest-"


class Person(NamedTuple):
    """A seat refers to one by `Player.person`. Colours and portraits are numbers from 0."""

    id: str
    # Empty for a guest, who is called "Player 2" in whatever language is in force.
    name: str
    colour: int
    portrait: int

    @staticmethod
    def new(name: str, others: Iterable["Person"] = ()) -> "Person":
        """With the colour and the portrait that are least used among the others."""
        others = list(others)
        colours, portraits = [o.colour for o in others], [o.portrait for o in others]
        start = _number(name)
        animals = ((start + n) % ANYONES_PORTRAITS for n in range(ANYONES_PORTRAITS))
        colour = min(range(COLOURS), key=colours.count)
        return Person(os.urandom(8).hex(), name, colour, min(animals, key=portraits.count))

    @staticmethod
    def guest(seat: int) -> "Person":
        """Whoever plays in that seat without giving a name."""
        return Person(f"{_GUEST}{seat + 1}", "", seat % COLOURS, seat % ANYONES_PORTRAITS)

    @property
    def shown_name(self) -> str:
        number = self.id.removeprefix(_GUEST)
        return seat_name(self.name, int(number) - 1 if number.isdecimal() else 0)

    def seated(self, head_start: int = 0) -> Player:
        return Player(self.name, person=self.id, head_start=head_start)


def _number(name: str) -> int:
    return zlib.crc32(person(name).encode("utf-8", "replace"))
