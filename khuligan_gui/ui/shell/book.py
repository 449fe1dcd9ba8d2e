"""The records, as the screens of the club's book use them."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from khuligan_gui.control.likeness import Likeness
from khuligan_gui.control.recording import Recording
from khuligan_gui.core.game import Game
from khuligan_gui.core.people import Person, guest_seat
from khuligan_gui.i18n import _
from khuligan_gui.models.listing import Column, words
from khuligan_gui.storage import club
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.records import Records
from khuligan_gui.ui.shell.prompts import tell

T = TypeVar("T")


class Book:
    """It knows each person's name and face, and explains whatever the records refuse."""

    def __init__(
        self,
        window: QWidget,
        recording: Recording,
        review: Callable[[Game], object],
        correct: Callable[[Game], object],
    ) -> None:
        self.recording, self.review, self.correct = recording, review, correct
        self._window = window
        self._members: dict[str, club.Member] = {}

    def refresh(self) -> None:
        self.recording.flush()
        self._members = self.recording.read(club.members, self._members)

    def meet(self, people: Iterable[Person]) -> None:
        """For those whom the records do not know, or cannot tell of."""
        self._members = {each.id: club.Member(each) for each in people} | self._members

    def person(self, person_id: str) -> Person:
        if member := self._members.get(person_id):
            return member.person
        seat = guest_seat(person_id)
        return Person(person_id, "?", 0, 0) if seat is None else Person.guest(seat)

    def name(self, person_id: str) -> str:
        return self.person(person_id).shown_name

    def likeness(self, person_id: str) -> Likeness:
        person, member = self.person(person_id), self._members.get(person_id)
        return Likeness(person.colour, (member and member.bot) or person.portrait)

    def people(self, title: str, person_id: Callable[[T], str]) -> Column[T]:
        """A column of names with portraits."""
        column: Column[T] = words(title, lambda item: self.name(person_id(item)))
        return column._replace(likeness=lambda item: self.likeness(person_id(item)))

    def change(self, edit: Callable[[Records], object]) -> None:
        try:
            self.recording.edit(edit)
        except StorageError as error:
            tell(self._window, _("Nothing was changed: {cause}.").format(cause=error))

    def with_game(self, game_id: str, then: Callable[[Game], object]) -> None:
        try:
            game = self.recording.records.game(game_id)
        except StorageError as error:
            tell(self._window, _("Cannot open this game: {cause}.").format(cause=error))
        else:
            then(game)

    def can_correct(self, game_id: str) -> bool:
        setup = self.recording.read(lambda records: club.setup_of(records, game_id), None)
        return setup is not None and setup.mode.is_corrected
