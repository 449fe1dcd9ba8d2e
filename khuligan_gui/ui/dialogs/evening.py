"""The evening's running table, and settling up."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QVBoxLayout, QWidget

from khuligan_gui.core.evening import transfers
from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _
from khuligan_gui.ui.announcer import announce
from khuligan_gui.ui.dialogs.dialog import Dialog, button
from khuligan_gui.ui.parts.card import Card
from khuligan_gui.ui.parts.measures import em
from khuligan_gui.ui.parts.rows_view import RowsView
from khuligan_gui.ui.parts.text import paragraph
from khuligan_gui.wording import sheets


class Evening(Dialog):
    def __init__(self, parent: QWidget, game: Game, close_evening: Callable[[], object]) -> None:
        super().__init__(parent, _("The evening"))
        self._close_evening, self._transfers = close_evening, transfers(game.evening)
        self.table, self.payments = RowsView(scale=1.1), RowsView((0, 1), scale=1.1)
        self.note, self._payments_card = paragraph(), Card(self.payments)
        self.settle = button(_("Settle up…"), self._show_payments)
        self.copy = button(_("Copy"), self._copy)
        self.finish = button(_("Close the evening"), self._finish)
        layout = QVBoxLayout(self)
        layout.addWidget(Card(self.table), 1)
        layout.addWidget(self.note)
        layout.addWidget(self._payments_card, 1)
        layout.addWidget(self.closing_buttons(self.settle, self.copy, self.finish))
        self.table.setAccessibleName(_("The evening"))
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
        self.fit(em(self, 42), em(self, 30))

    def _show_payments(self) -> None:
        if self._transfers:
            text = _("Pay as below, then close the evening: its table starts afresh.")
        else:
            text = _("Nobody owes anything. Close the evening, and its table starts afresh.")
        self.note.setText(text)
        announce(self, text)
        for widget in (self._payments_card, self.copy):
            widget.setVisible(bool(self._transfers))
        self.finish.show()
        (self.payments if self._transfers else self.finish).setFocus()
        self.settle.hide()

    def _copy(self) -> None:
        rows = sheets.transfer_rows(self._transfers)[1:]
        lines = (f"{payer} → {receiver}: {chips}" for payer, receiver, chips in rows)
        QGuiApplication.clipboard().setText("\n".join(lines))

    def _finish(self) -> None:
        self._close_evening()
        self.accept()
