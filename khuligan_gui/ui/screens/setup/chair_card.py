"""What a click on a chair brings up."""

from PySide6.QtWidgets import QWidget

from khuligan_gui.control.chairs import Chair, Chairs
from khuligan_gui.control.hosting import person_called
from khuligan_gui.control.recording import Recording
from khuligan_gui.core.people import Person
from khuligan_gui.core.sheet import HEAD_STARTS
from khuligan_gui.i18n import _
from khuligan_gui.storage import people
from khuligan_gui.ui.people.person_card import PersonCard
from khuligan_gui.ui.widgets.fields import Stepper
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.text import Text


def open_chair(over: QWidget, chairs: Chairs, seat: int, recording: Recording) -> None:
    chair = chairs.all[seat]
    if (was := chair.person) is None:
        return
    title = _("A head start, in points: for a child or a beginner")
    head_start = Stepper(title, range(HEAD_STARTS.stop), chair.head_start)

    def keep(now: Person) -> None:
        changed = chair if now == was else _with_person(chair, was, now, chairs, recording)
        chairs.change(seat, changed._replace(head_start=head_start.value))

    PersonCard(over, was, keep, row((Text(title), 1), head_start))


def _with_person(
    chair: Chair, was: Person, now: Person, chairs: Chairs, recording: Recording
) -> Chair:
    if not was.is_guest:
        return chair._replace(sitter=recording.edit(lambda records: people.update(records, now)))
    named = person_called(now, [someone.id for someone in chairs.people], recording)
    return Chair(named, was_guest="" if chair.is_spare else was.id)
