"""Changing a person in the records. A name that someone else has leads to making the two one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from khuligan_gui.control.recording import Recording
from khuligan_gui.core.people import Person
from khuligan_gui.i18n import _
from khuligan_gui.storage import people
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.records import Records
from khuligan_gui.ui.people.person_card import PersonCard
from khuligan_gui.ui.shell.prompts import Answer, ask, tell
from khuligan_gui.wording.names import isolated

# Given the id that the person has from now on, before the screen is read again.
Become = Callable[[str], object]


def edit_person(
    over: QWidget, recording: Recording, person: Person, become: Become = lambda _id: None
) -> PersonCard:
    def keep(changed: Person) -> None:
        try:
            if changed != person:
                recording.edit(lambda records: become(people.update(records, changed).id))
        except people.NameTaken as taken:
            if taken.other.is_guest:
                raise
            merge = partial(ask_to_merge, over, recording, person, taken.other, become)
            card.dismissed.connect(merge)

    card = PersonCard(over, person, keep)
    return card


def ask_to_merge(
    over: QWidget, recording: Recording, gone: Person, kept: Person, become: Become
) -> None:
    def change(records: Records) -> None:
        people.merge(records, gone.id, kept.id)
        become(kept.id)

    def merge() -> None:
        try:
            recording.edit(change)
        except StorageError as error:
            tell(over, _("Nothing was changed: {cause}.").format(cause=error))

    text = _(
        "Make “{gone}” and “{kept}” one person, for good? "
        "All their games and chips will be under the name “{kept}”."
    ).format(gone=isolated(gone.shown_name), kept=isolated(kept.shown_name))
    ask(over, text, Answer(_("Make them one"), merge, loses_something=True))
