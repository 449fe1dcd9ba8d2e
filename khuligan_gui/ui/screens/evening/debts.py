"""Who pays whom, and what has been paid."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from khuligan_gui.core.series import Evening, Paid, Series, SeriesKind
from khuligan_gui.i18n import _, ngettext
from khuligan_gui.models.listing import Column, words
from khuligan_gui.storage import club, series
from khuligan_gui.storage.club import EveningLine
from khuligan_gui.ui.screens.evening.debt_list import debt_columns, debts_view
from khuligan_gui.ui.screens.evening.settling import OldDebts, OnePerson
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.shell.prompts import Answer, ask
from khuligan_gui.ui.widgets.banner import Banner
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.measures import em
from khuligan_gui.ui.widgets.nothing import Nothing
from khuligan_gui.ui.widgets.panels import Panel, row
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.wording.evening import by_payer, how_paid
from khuligan_gui.wording.terms import chip_count

# Debts older than so many evenings are carried on from their own evening's screen.
_LOOKED_BACK = 50


class Debts(Panel):
    def __init__(self, book: Book, tonight: str) -> None:
        super().__init__(QVBoxLayout())
        self._book, self._tonight, self._evening = book, tonight, Evening(Series(""))
        # Other evenings with debts, which this one could take over.
        self.older: list[EveningLine] = []
        self.table, self.nothing = debts_view(1.3, fits=True), Nothing()
        self.banner = Banner()
        self.note = Text(scale=0.9, colour="muted", lines=2)
        self.settle = Button(_("All is paid"), self._ask_if_paid, Tone.MAIN)
        self.settle_one = Button(_("One person…"), lambda: OnePerson(self, book, self._evening))
        self.carry = Button(act=self._carry)
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._noted, buttons = (
            row((self.note, 1), self.carry),
            row(self.settle, self.settle_one, None),
        )
        self.add(self.banner, (self.table, 1), (self.nothing, 1), self._noted, buttons)

    def show_evening(self, evening: Evening) -> None:
        self._evening, is_owed = evening, bool(evening.transfers)
        self.table.show_items(debt_columns(self._book, lambda debt: debt), by_payer(evening))
        if any(paid.carried_to for paid in evening.payments[-1:]):
            self.nothing.say(_("The debts have moved"), _("They are owed in another evening now."))
        elif evening.has_chips:
            self.nothing.say(_("Everyone is square"), _("Nobody owes anything for this evening."))
        else:
            advice = _("After a game for chips, this page says who pays whom.")
            self.nothing.say(_("Nobody owes anything"), advice)
        self.nothing.stand_in(self.table, not is_owed)
        for button in (self.settle, self.settle_one):
            button.setVisible(is_owed)
        count, owed = len(evening.transfers), sum(debt.chips for debt in evening.transfers)
        payments = ngettext("in {count} payment", "in {count} payments", count)
        self.banner.proclaim(
            owed, _("Still to pay"), chip_count(owed), payments.format(count=count)
        )
        self._offer_to_carry()
        self._share_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _share_room(self) -> None:
        """The list comes first."""
        count = len(self._evening.transfers)
        spare = self.height() / em(self) - 2.4 * count
        self.banner.setVisible(count > 0 and spare > 15)
        self._noted.setVisible(not self.carry.isHidden() or (count > 0 and spare > 8))

    def _offer_to_carry(self) -> None:
        read, own = self._book.recording.read, self._evening.series
        tonight = read(partial(series.get, series_id=self._tonight), None) or Series(self._tonight)
        is_open, is_owed = tonight.kind is SeriesKind.EVENING, bool(self._evening.transfers)
        if own.id == tonight.id:
            latest = read(partial(club.evenings, count=_LOOKED_BACK), list[EveningLine]())
            self.older = [e for e in latest if e.owed and e.series_id != own.id and is_open]
            self.carry.label(_("Old debts…"))
            self.carry.setVisible(bool(self.older))
        else:
            self.carry.label(_("Carry on…"))
            self.carry.setVisible(is_owed and is_open and bool(tonight.id))
        if self.older:
            owed = chip_count(sum(evening.owed for evening in self.older))
            note = _("Still unpaid from other evenings: {chips}.").format(chips=owed)
        else:
            note = _(
                "What is left unpaid stays in the book, and can be carried to another evening."
            )
        self.note.setText(note)

    def _ask_if_paid(self) -> None:
        settle = partial(series.settle, series_id=self._evening.series.id)
        text = _("Has everyone paid? The payments go into the book, and the evening’s table stays.")
        ask(self, text, Answer(_("All is paid"), partial(self._book.change, settle), True))

    def _carry(self) -> None:
        if self.older:
            OldDebts(self, self._book, self.older, self._tonight)
            return
        carry = partial(series.carry, from_id=self._evening.series.id, to_id=self._tonight)
        text = _("Carry these debts to the evening of the game that is on the table now?")
        ask(self, text, Answer(_("Carry them"), partial(self._book.change, carry)))


class Payments(Panel):
    def __init__(self, book: Book) -> None:
        super().__init__(QVBoxLayout())
        self._book = book
        self.table: ListView[Paid] = ListView(_("Payments"), lambda paid: paid, 1.2, fits=True)
        self.table.setSelectionMode(ListView.SelectionMode.NoSelection)
        self.add(self.table)

    def show_evening(self, evening: Evening) -> None:
        columns: list[Column[Paid]] = debt_columns(self._book, lambda paid: paid.debt)
        how = words(_("Notes"), how_paid)._replace(is_text=False, ink=lambda _paid: "muted")
        self.table.show_items(
            [*columns[:2], columns[2]._replace(stack=None), how], evening.payments
        )
