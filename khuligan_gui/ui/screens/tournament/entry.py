"""A new tournament: who takes part, and on what terms."""

from typing import cast

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from khuligan_gui.control.tournaments import Tournaments
from khuligan_gui.core.people import Person
from khuligan_gui.core.tournament.course import Refused
from khuligan_gui.core.tournament.state import ENTRANTS, Terms, Tournament
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.ui.screens.tournament.hall import Hall
from khuligan_gui.ui.screens.tournament.roll import Roll
from khuligan_gui.ui.screens.tournament.terms_form import TermsForm
from khuligan_gui.ui.shell.appearance import Appearance
from khuligan_gui.ui.shell.navigator import Navigator, Place
from khuligan_gui.ui.shell.page import Page
from khuligan_gui.ui.shell.prompts import tell
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.measures import CENTRE, em
from khuligan_gui.ui.widgets.panels import Card, column, row
from khuligan_gui.ui.widgets.scrolling import Scroller
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.wording import tournament as said


class EntryScreen(Page):
    def __init__(
        self, navigator: Navigator, tournaments: Tournaments, appearance: Appearance
    ) -> None:
        super().__init__(navigator, _("New tournament"), 80)
        self._tournaments = tournaments
        last = [each.terms for each in tournaments.listed(1) if isinstance(each, Tournament)]
        self.how = Button(_("How it is scored"), self._explain)
        self.header.add(self.how)
        self.roll, self._hall = Roll(tournaments.recording), Hall(appearance)
        self.tables = Text(scale=1.05, align=CENTRE)
        self.form = TermsForm(last[0]._replace(title="") if last else Terms())
        self.start = Button(act=self._start, tone=Tone.MAIN, scale=1.6, height=4.6)
        scroller = Scroller(self.form)
        scroller.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._side = column((Card(scroller, margin=1), 1), self.start, gap=0.8)
        hall = Card((self._hall, 1), self.tables, margin=1, gap=0.3)
        left = column((Card(self.roll, margin=1), 2), (hall, 1), gap=0.8)
        self.body.add(row((left, 1), self._side, gap=0.9))
        self.roll.changed.connect(self._refresh)
        self.roll.picker.finished.connect(self.form.title.setFocus)
        self._refresh()

    def arrive(self) -> None:
        self.roll.picker.field.setFocus()

    def state(self) -> object:
        return self.roll.people, self.form.terms

    def restore(self, state: object) -> None:
        if state:
            people, terms = cast(tuple[list[Person], Terms], state)
            self.roll.put(people)
            self.form.show_terms(terms)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._side.setFixedWidth(min(em(self, 23), round(self.width() * 0.36)))

    def _refresh(self) -> None:
        count = len(self.roll.people)
        self._hall.seat(self.roll.people)
        self.start.label(_("Start"), said.entrant_count(count))
        if count in ENTRANTS:
            self.tables.setText(f"{said.entrant_count(count)}: {said.tables_for(count)}")
        else:
            self.tables.setText(_("A tournament needs at least four people."))

    def _explain(self) -> None:
        tell(self, "\n\n".join(said.reckoning(self.form.terms)))

    def _start(self) -> None:
        if not self.roll.picker.take_typed():
            return
        try:
            new = self._tournaments.begin(self.roll.people, self.form.terms)
        except (Refused, StorageError) as error:
            self.roll.picker.field.setFocus()
            tell(self, _("The tournament cannot begin: {cause}.").format(cause=error))
        else:
            self.navigator.replace(Place.TOURNAMENT, new.id)
