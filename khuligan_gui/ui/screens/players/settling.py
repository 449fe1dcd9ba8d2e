"""Settling one person who is going home."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from khuligan_gui.control.hosting import Hosting
from khuligan_gui.control.likeness import Likeness
from khuligan_gui.core.people import Person
from khuligan_gui.core.series import Debt
from khuligan_gui.core.stakes import Payout
from khuligan_gui.i18n import _
from khuligan_gui.models.listing import Column, figures, words
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.ui.shell.prompts import tell
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.text import Paragraph, heading
from khuligan_gui.wording import terms
from khuligan_gui.wording.names import named

_IN_VIEW = 6


class SettlingCard(Overlay):
    def __init__(
        self, over: QWidget, hosting: Hosting, seat: int, then: Callable[[], object]
    ) -> None:
        game, debts = hosting.game, hosting.debts(seat)
        title = _("{name}: settling up").format(name=named(game, seat))
        super().__init__(over, heading(title, 1.5), ems=52)
        self._hosting, self._seat, self._then = hosting, seat, then
        self.debts = ListView[Debt](title, lambda debt: debt, 1.1)
        self.debts.setSelectionMode(ListView.SelectionMode.NoSelection)
        self.debts.rows_in_view = min(len(debts), _IN_VIEW)
        columns: list[Column[Debt]] = [
            _people(_("Pays"), lambda debt: debt.payer),
            _people(_("Receives"), lambda debt: debt.receiver),
            figures(_("Chips"), lambda debt: debt.chips),
        ]
        self.debts.show_items(columns, debts)
        self.card.add(self.debts)
        if (stakes := game.setup.stakes) and not game.position.finished:
            told = _("The game on the table is counted when it ends.")
            if stakes.kind is Payout.POT:
                stays = _("Whoever goes home should also leave its stake, {chips}, with the host.")
                told += " " + stays.format(chips=terms.chip_count(stakes.amount))
            self.card.add(Paragraph(told, colour="muted"))
        self.paid = Button(_("It is paid"), self._settle, Tone.MAIN)
        self.card.add(row(None, self.paid, Button(_("Not now"), self.dismiss)))
        self.open(self.debts)

    def _settle(self) -> None:
        try:
            self._hosting.settle(self._seat)
        except StorageError as error:
            tell(self, _("Not changed: {cause}.").format(cause=error))
        else:
            self.dismiss()
            self._then()


def _people(title: str, who: Callable[[Debt], Person]) -> Column[Debt]:
    column: Column[Debt] = words(title, lambda debt: who(debt).shown_name)
    return column._replace(likeness=lambda debt: Likeness.of(who(debt)))
