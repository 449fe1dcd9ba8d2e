"""How each player looks: a colour and a portrait."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from khuligan_gui.core.people import COLOURS, Person
from khuligan_gui.core.players import Player


class Likeness(NamedTuple):
    colour: int
    # A person's portrait by its number, or a bot's by its name.
    portrait: int | str

    @staticmethod
    def of(person: Person) -> "Likeness":
        return Likeness(person.colour, person.portrait)


# Who speaks in the first game, the lessons and the puzzles.
TEACHER = Likeness(8, "professor")


def likenesses(
    players: Sequence[Player], people: Sequence[Person | None] = ()
) -> tuple[Likeness, ...]:
    """By seat. People keep their own; bots take the colours that are least used at the table."""
    known = [
        None if player.bot else people[seat] if seat < len(people) else Person.guest(seat)
        for seat, player in enumerate(players)
    ]
    used = Counter(person.colour for person in known if person)
    found = []
    for player, person in zip(players, known, strict=True):
        if person:
            found.append(Likeness.of(person))
        else:
            used[colour := min(range(COLOURS), key=used.__getitem__)] += 1
            found.append(Likeness(colour, player.character or str(player.bot)))
    return tuple(found)
