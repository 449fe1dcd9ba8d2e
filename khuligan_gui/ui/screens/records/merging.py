"""Choosing who else a person is."""

from functools import partial

from PySide6.QtWidgets import QWidget

from khuligan_gui.core.people import Person
from khuligan_gui.i18n import _
from khuligan_gui.storage import people
from khuligan_gui.ui.people.editing import Become, ask_to_merge
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.text import Paragraph, heading

_ROWS_IN_CARD = 8


class MergeCard(Overlay):
    def __init__(self, over: QWidget, book: Book, person: Person, become: Become) -> None:
        super().__init__(over, heading(_("Who else is this?"), 1.5))
        self._ask = partial(ask_to_merge, over, book.recording, person, become=become)
        everyone = book.recording.read(people.everyone, list[Person]())
        others = [other for other in everyone if other.id != person.id]
        self.people: ListView[Person] = ListView(_("Players"), lambda other: other.id)
        self.people.rows_in_view = min(len(others), _ROWS_IN_CARD)
        self.people.show_items([book.people(_("Player"), lambda other: other.id)], others)
        self.people.activated.connect(self._choose)
        choose = Button(_("Merge…"), self._choose, Tone.MAIN)
        choose.setEnabled(bool(others))
        advice = _("If one person has been entered under two names, choose the name to keep.")
        buttons = row(None, choose, Button(_("Cancel"), self.dismiss))
        self.card.add(Paragraph(advice, colour="muted"), self.people, buttons)
        self.open(self.people)

    def _choose(self) -> None:
        if other := self.people.chosen:
            self.dismiss()
            self._ask(kept=other)
