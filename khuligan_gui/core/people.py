"""A person: the same in every game, evening and record, whatever they are called."""

import os
import re
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from khuligan_gui.core.players import Player, person, seat_name
from khuligan_gui.i18n import in_every_language

COLOURS = 16
PORTRAITS = 36
# The first portraits are animals, which suit anyone who has not chosen one.
ANYONES_PORTRAITS = 12
_GUEST = "guest-"
_GUESTS_ID = re.compile(_GUEST + "([1-9][0-9]{0,3})")
# What the first release wrote into its files for a nameless player, in either language.
_GUESTS_NAME = re.compile("(?:player|игрок) ([1-9][0-9]{0,3})")
_GUESTS_NUMBER = re.compile("[1-9][0-9]{0,3}")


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
        return seat_name(self.name, guest_seat(self.id) or 0)

    @property
    def is_guest(self) -> bool:
        return guest_seat(self.id) is not None

    def name_in(self, seat: int) -> str:
        """For `Player.name`. A guest keeps their number when the seats are turned."""
        return "" if guest_seat(self.id) == seat else self.shown_name

    def seated(self, head_start: int = 0) -> Player:
        return Player(self.name, person=self.id, head_start=head_start)


def guest_seat(person_id: str) -> int | None:
    """The seat that this guest is called after, if the id is a guest's."""
    found = _GUESTS_ID.fullmatch(person_id)
    return int(found[1]) - 1 if found else None


def guest_called(name: str) -> Person | None:
    """The guest that a name such as "Player 2" means, in whichever language it was written."""
    key = person(name)
    if found := _GUESTS_NAME.fullmatch(key):
        return Person.guest(int(found[1]) - 1)
    if found := _GUESTS_NUMBER.search(key):
        names = (form.format(number=found[0]) for form in in_every_language("Player {number}"))
        return Person.guest(int(found[0]) - 1) if key in map(person, names) else None
    return None


def _number(name: str) -> int:
    return zlib.crc32(person(name).encode("utf-8", "replace"))
