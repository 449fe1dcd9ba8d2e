"""What the host changes on the way: who plays on, and the terms. And what is to be printed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from khuligan_gui.core.tournament import course
from khuligan_gui.core.tournament.draw import SMALLEST_TABLE
from khuligan_gui.core.tournament.state import ROUND_COUNTS, Tournament
from khuligan_gui.i18n import _
from khuligan_gui.models import dates
from khuligan_gui.ui.screens.tournament.desk import Desk
from khuligan_gui.ui.screens.tournament.roll import Roll
from khuligan_gui.ui.screens.tournament.terms_form import TermsForm
from khuligan_gui.ui.shell.prompts import Answer, ask
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.scrolling import Scroller
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.wording import tournament as said
from khuligan_gui.wording import tournament_paper
from khuligan_gui.wording.document import Document

# Takes a document, and a name for its file.
Offer = Callable[[Document, str], object]


class PeopleCard(Overlay):
    def __init__(self, over: QWidget, desk: Desk) -> None:
        super().__init__(over, ems=60)
        self._desk, now = desk, desk.now
        self.roll = Roll(desk.recording, (now.entrants[n].person for n in now.present))
        self.roll.picker.grid.wanted = (50, 21)
        self.roll.everyone.hide()
        self.roll.nobody.hide()
        if now.is_freshly_seated:
            effect = _("No table of this round has begun, so a change seats it anew.")
        else:
            effect = _("A change holds from the next round. Earlier results stand.")
        advice = _("Untick whoever drops out; tick or type whoever joins.")
        self.tables = Text(bold=True)
        self.done = Button(_("Done"), self._keep, Tone.MAIN)
        self.card.add((self.roll, 1), Text(f"{advice} {effect}", 0.95, colour="muted", lines=2))
        self.card.add(row((self.tables, 1), self.done, Button(_("Cancel"), self.dismiss)))
        self.roll.changed.connect(self._count)
        self.roll.picker.finished.connect(self._keep)
        self._count()
        self.open(self.roll.picker.field)

    def _count(self) -> None:
        count = len(self.roll.people)
        people = said.entrant_count(count)
        is_enough = count >= SMALLEST_TABLE
        self.tables.setText(f"{people}: {said.tables_for(count)}" if is_enough else people)

    def _keep(self) -> None:
        if not self.roll.picker.take_typed():
            return
        if self._desk.change(lambda old: course.with_present(old, self.roll.people)):
            self.dismiss()


class TermsCard(Overlay):
    def __init__(self, over: QWidget, desk: Desk, called_off: Callable[[], object]) -> None:
        super().__init__(over, ems=36)
        self._desk, self._called_off, now = desk, called_off, desk.now
        is_fixed = course.has_final_begun(now)
        self.form = TermsForm(now.terms, ROUND_COUNTS[0] if is_fixed else course.fewest_rounds(now))
        self.form.rules.setVisible(not now.has_begun)
        for part in (self.form.rounds, self.form.final):
            part.setEnabled(not is_fixed)
        if now.is_cut_short:
            self.end = Button(_("Take it up again"), partial(self._cut_short, False))
        elif now.has_begun:
            self.end = Button(_("End it now…"), self._ask_to_end)
        else:
            self.end = Button(_("Call it off…"), self._ask_to_call_off)
        self.done = Button(_("Done"), self._keep, Tone.MAIN)
        self.card.add((_Whole(self.form), 1))
        self.card.add(row(self.end, None, self.done, Button(_("Cancel"), self.dismiss)))
        self.end.setVisible(now.is_cut_short or not now.is_over)
        self.form.title.returnPressed.connect(self._keep)
        self.open(self.form.title)

    def _keep(self) -> None:
        if self._desk.change(lambda old: course.with_terms(old, self.form.terms)):
            self.dismiss()

    def _ask_to_end(self) -> None:
        text = _("End the tournament with the standings as they are? It can be taken up again.")
        ask(self, text, Answer(_("End it"), partial(self._cut_short, True)))

    def _cut_short(self, is_cut_short: bool) -> None:
        if self._desk.change(lambda old: old._replace(is_cut_short=is_cut_short)):
            self.dismiss()

    def _ask_to_call_off(self) -> None:
        text = _("Call the tournament off? Its people stay among the regulars.")
        ask(self, text, Answer(_("Call it off"), self._call_off, loses_something=True))

    def _call_off(self) -> None:
        if self._desk.call_off():
            self.dismiss()
            self._called_off()


class _Whole(Scroller):
    """It asks for the room to show everything."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(content)
        self._content = content

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()


class PaperCard(Overlay):
    """The seating and the sheets are those of round `number`."""

    def __init__(self, over: QWidget, tournament: Tournament, number: int, offer: Offer) -> None:
        super().__init__(over, heading(_("What to print"), 1.5), ems=30)
        self._offer = offer
        name, day = said.round_name(tournament, number), dates.day(tournament.started)
        of_round = (tournament, number, day)
        papers = (
            (_("Seating"), name, partial(tournament_paper.seating, *of_round)),
            (_("Table sheets"), name, partial(tournament_paper.table_sheets, *of_round)),
            (
                _("Results"),
                said.stage(tournament),
                partial(tournament_paper.results, tournament, day),
            ),
        )
        buttons = []
        for title, note, make in papers:
            button = Button(act=partial(self._choose, make, title), scale=1.15, height=3.8)
            button.label(title, note)
            buttons.append(button)
        self.card.add(*buttons, row(None, Button(_("Cancel"), self.dismiss)))
        self.open(buttons[-1 if tournament.is_over else 0])

    def _choose(self, make: Callable[[], Document], name: str) -> None:
        self.dismiss()
        self._offer(make(), name)
