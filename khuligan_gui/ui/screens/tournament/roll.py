"""Who takes part: the people picker, with a count and a way to tick everyone."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout

from khuligan_gui.control.recording import Recording
from khuligan_gui.core.people import Person, guest_seat
from khuligan_gui.core.players import Player
from khuligan_gui.core.tournament.state import ENTRANTS
from khuligan_gui.i18n import _
from khuligan_gui.storage import people
from khuligan_gui.storage.records import Records
from khuligan_gui.ui.people.picker import PeoplePicker
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.panels import Panel, row
from khuligan_gui.ui.widgets.text import heading


class Roll(Panel):
    changed = Signal()

    def __init__(self, recording: Recording, chosen: Iterable[Person] = ()) -> None:
        super().__init__(QVBoxLayout())
        self._recording = recording
        self.everyone = Button(_("Tick everyone"), self._tick_everyone, scale=0.95, height=2.1)
        self.nobody = Button(_("Untick everyone"), lambda: self.put(()), scale=0.95, height=2.1)
        self.picker = PeoplePicker(recording, ENTRANTS[-1])
        self.add(row((heading(_("Who takes part")), 1), self.everyone, self.nobody))
        self.add((self.picker, 1))
        self.picker.picked.connect(self._tick)
        self.picker.unpicked.connect(self._untick)
        recording.edited.connect(self._follow_people)
        self.put(chosen)

    def put(self, chosen: Iterable[Person]) -> None:
        self.people = list({someone.id: someone for someone in chosen}.values())
        self.picker.show_chosen([someone.id for someone in self.people])
        regulars = len(self._regulars())
        self.everyone.setEnabled(len(self.people) < regulars <= ENTRANTS[-1])
        self.nobody.setEnabled(bool(self.people))
        self.changed.emit()

    def _follow_people(self) -> None:
        def known(records: Records) -> list[Person]:
            return [people.get(records, someone.id) or someone for someone in self.people]

        self.put(self._recording.read(known, self.people))

    def _regulars(self) -> list[Person]:
        return self._recording.read(people.everyone, [])

    def _tick(self, come: list[Person]) -> None:
        self.put([*self.people, *self._named(come)])

    def _named(self, come: list[Person]) -> list[Person]:
        """A name such as "Player 2" means a guest, who is no one in particular."""
        if not any(someone.is_guest for someone in come):
            return come
        players = [
            someone.seated()
            if (seat := guest_seat(someone.id)) is None
            else Player(_("Player #{number}").format(number=seat + 1))
            for someone in come
        ]
        found: list[Person | None] = self._recording.read(
            lambda records: people.identify(records, players), []
        )
        self.picker.reload()
        return [someone for someone in found if someone]

    def _untick(self, gone: Person) -> None:
        self.put([someone for someone in self.people if someone.id != gone.id])

    def _tick_everyone(self) -> None:
        self.put(self._regulars())
