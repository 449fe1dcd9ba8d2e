"""Settling one person who is going home."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from khuligan_gui.control.hosting import Hosting
from khuligan_gui.control.likeness import Likeness
from khuligan_gui.core.stakes import Payout
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.ui.shell.prompts import tell
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.rows_view import RowsView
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
        super().__init__(over, heading(title, 1.5), ems=42)
        self._hosting, self._seat, self._then = hosting, seat, then
        self.debts = RowsView((0, 1), scale=1.1)
        self.debts.setAccessibleName(title)
        self.debts.rows_in_view = min(len(debts), _IN_VIEW)
        rows = [(d.payer.shown_name, d.receiver.shown_name, str(d.chips)) for d in debts]
        headings = (_("Who pays"), _("To whom"), _("Chips"))
        self.debts.rows.set_rows([headings, *rows], [Likeness.of(debt.payer) for debt in debts])
        self.card.add(self.debts)
        if (stakes := game.setup.stakes) and not game.position.finished:
            told = _("The game on the table is counted when it ends.")
            if stakes.kind is Payout.POT:
                stays = _("The stake in its pot, {chips}, stays on the table.")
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
