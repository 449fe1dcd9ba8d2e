"""The evening's running table, and settling up."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QVBoxLayout, QWidget

from khuligan_gui.core.evening import transfers
from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _
from khuligan_gui.ui.announcer import announce
from khuligan_gui.ui.dialogs.dialog import Dialog, button
from khuligan_gui.ui.dialogs.forms import line
from khuligan_gui.ui.parts.card import Card
from khuligan_gui.ui.parts.measures import em
from khuligan_gui.ui.parts.rows_view import RowsView
from khuligan_gui.ui.parts.text import paragraph
from khuligan_gui.ui.prompts import Answer, ButtonRole, ask
from khuligan_gui.wording import sheets

_ROWS_IN_VIEW = 8


class Evening(Dialog):
    def __init__(self, parent: QWidget, game: Game, close_evening: Callable[[], object]) -> None:
        super().__init__(parent, _("Evening totals"))
        self._close_evening, self._transfers = close_evening, transfers(game.evening)
        self.table, self.payments = RowsView(scale=1.1), RowsView(scale=1.1)
        self.note, self._payments_card = paragraph(), Card(self.payments)
        self.settle = button(_("Settle up"), self._show_payments)
        self.copy = button(_("Copy"), self._copy)
        self.finish = button(_("Close the evening…"), self._ask_if_paid)
        # The payments come below the buttons, so that no button moves under a second click.
        layout = QVBoxLayout(self)
        layout.addWidget(Card(self.table))
        layout.addLayout(line(self.settle, self.copy, self.finish))
        layout.addWidget(self.note)
        layout.addWidget(self._payments_card, 1)
        layout.addStretch()
        layout.addWidget(self.closing_buttons())
        self.table.setAccessibleName(_("Evening totals"))
        self.table.rows_in_view = max(2, min(len(game.evening), _ROWS_IN_VIEW))
        self.table.rows.set_rows(sheets.evening_rows(game.evening))
        self.payments.setAccessibleName(_("Who pays whom"))
        self.payments.rows.set_rows(sheets.transfer_rows(self._transfers))
        if game.evening:
            self.note.setText(_("Each rematch adds to this table, until you settle up."))
        else:
            self.note.setText(_("The table is empty. It fills as games are finished."))
        self.settle.setEnabled(bool(game.evening))
        for widget in (self._payments_card, self.copy, self.finish):
            widget.hide()
        self.fit(em(self, 42), self.table.height() + em(self, 12))

    def _show_payments(self) -> None:
        if self._transfers:
            text = _("Pay as below, then close the evening: its table starts afresh.")
            payments = self.payments.height_for(min(len(self._transfers), _ROWS_IN_VIEW))
            self.fit(self.width(), self.table.height() + payments + em(self, 15))
        else:
            text = _("Nobody owes anything. Close the evening, and its table starts afresh.")
        self.note.setText(text)
        announce(self, text)
        for widget in (self._payments_card, self.copy):
            widget.setVisible(bool(self._transfers))
        self.finish.show()
        (self.payments if self._transfers else self.finish).setFocus()

    def _copy(self) -> None:
        rows = sheets.transfer_rows(self._transfers)[1:]
        QGuiApplication.clipboard().setText("\n".join(map(": ".join, rows)))

    def _ask_if_paid(self) -> None:
        text = _("Is everyone square? The evening’s table will be cleared for good.")
        answer = Answer(_("Clear the table"), self._finish, ButtonRole.DestructiveRole)
        ask(self, text, answer)

    def _finish(self) -> None:
        self._close_evening()
        self.accept()
