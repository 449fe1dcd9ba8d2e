"""Whose progress it is, in everything that is played alone."""

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.recording import Recording
from khuligan_gui.core.people import Person
from khuligan_gui.core.players import Player
from khuligan_gui.storage import people
from khuligan_gui.storage.settings import Settings

GUEST = Person.guest(0)


class LonePlayer(QObject):
    """The person last chosen; until then, the first at the latest table, or else a guest."""

    # Another was chosen, or the records' people were edited.
    changed = Signal()

    def __init__(self, preferences: Preferences, recording: Recording) -> None:
        super().__init__()
        self._preferences, self._recording = preferences, recording
        recording.edited.connect(self.changed)

    @property
    def person(self) -> Person:
        seat = lone_seat(self._preferences.now)
        return self._recording.read(lambda r: people.identify(r, [seat])[0], None) or GUEST

    def everyone(self) -> list[Person]:
        return [*self._recording.read(people.everyone, list[Person]()), GUEST]

    def choose(self, person: Person) -> None:
        self._preferences.set(lone_player=person.id)
        self.changed.emit()

    def choose_by_name(self, name: str) -> None:
        """Whoever has the name, or someone new."""
        self.choose(
            self._recording.read(lambda r: people.identify(r, [Player(name)])[0], None) or GUEST
        )


def lone_seat(settings: Settings) -> Player:
    """As far as the settings tell. The records then say who that is."""
    if settings.lone_player:
        return Player("", person=settings.lone_player)
    seated = settings.table.players if settings.table else ()
    first = next((player for player in seated if not player.bot), Player(""))
    return Player(first.name, person=first.person)
