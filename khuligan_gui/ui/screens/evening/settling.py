"""The cards that settle one person, and that take over an old evening's debts."""

from functools import partial

from PySide6.QtWidgets import QWidget

from khuligan_gui.core.series import Account, Evening, Series
from khuligan_gui.i18n import _
from khuligan_gui.models import dates
from khuligan_gui.models.listing import Column, balances, figures
from khuligan_gui.storage import series
from khuligan_gui.storage.club import EveningLine
from khuligan_gui.ui.screens.evening.debt_list import debt_columns, debts_view
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.text import Paragraph, heading
from khuligan_gui.wording.evening import ranked

_ROWS_IN_CARD = 7


class OnePerson(Overlay):
    """Settles someone who is going home."""

    def __init__(self, over: QWidget, book: Book, evening: Evening) -> None:
        super().__init__(over, ems=62)
        self._book, self._evening = book, evening
        self.people: ListView[Account] = ListView(_("Players"), lambda line: line.person.id)
        self.debts, self.paid = debts_view(), Button(_("Paid"), self._settle, Tone.MAIN)
        owing = [account for account in ranked(evening) if account.owed]
        self.people.rows_in_view = self.debts.rows_in_view = min(len(owing), _ROWS_IN_CARD)
        self.card.add(
            heading(_("Who is going home?"), 1.5),
            Paragraph(_("These payments settle one person. The others play on."), colour="muted"),
            row((self.people, 2), (self.debts, 3), gap=1.5),
            row(None, self.paid, Button(_("Cancel"), self.dismiss)),
        )
        self.people.moved.connect(self._show_debts)
        columns: list[Column[Account]] = [
            book.people(_("Player"), lambda account: account.person.id),
            balances(_("Unsettled"), lambda account: account.owed),
        ]
        self.people.show_items(columns, owing)
        self.open(self.people)

    def _show_debts(self) -> None:
        if account := self.people.chosen:
            debts = self._evening.transfers_of(account.person.id)
            self.debts.show_items(debt_columns(self._book, lambda debt: debt), debts)

    def _settle(self) -> None:
        if account := self.people.chosen:
            self.dismiss()
            series_id = self._evening.series.id
            self._book.change(lambda records: series.settle(records, series_id, account.person.id))


class OldDebts(Overlay):
    """Takes over what is still owed from another evening."""

    def __init__(self, over: QWidget, book: Book, older: list[EveningLine], tonight: str) -> None:
        super().__init__(over, ems=62)
        self._book, self._tonight = book, tonight
        self.evenings: ListView[EveningLine] = ListView(_("Evenings"), lambda e: e.series_id)
        self.debts = debts_view()
        self.evenings.rows_in_view = self.debts.rows_in_view = _ROWS_IN_CARD
        self.card.add(
            heading(_("Old debts"), 1.5),
            Paragraph(_("They are added to tonight’s, and paid with them."), colour="muted"),
            row((self.evenings, 1), (self.debts, 2), gap=1.5),
            row(
                None,
                Button(_("Bring them in"), self._carry, Tone.MAIN),
                Button(_("Cancel"), self.dismiss),
            ),
        )
        self.evenings.moved.connect(self._show_debts)
        day: Column[EveningLine] = figures(_("Evening"), lambda e: e.started, dates.short_day)
        columns: list[Column[EveningLine]] = [
            day._replace(is_text=True),
            figures(_("Unsettled"), lambda e: e.owed),
        ]
        self.evenings.show_items(columns, older)
        self.open(self.evenings)

    def _show_debts(self) -> None:
        if line := self.evenings.chosen:
            read = partial(series.evening, series_id=line.series_id)
            debts = self._book.recording.read(read, Evening(Series(""))).transfers
            self.debts.show_items(debt_columns(self._book, lambda debt: debt), debts)

    def _carry(self) -> None:
        if line := self.evenings.chosen:
            self.dismiss()
            self._book.change(partial(series.carry, from_id=line.series_id, to_id=self._tonight))
