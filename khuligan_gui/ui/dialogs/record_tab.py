"""What the tabs of the records share."""

from collections.abc import Callable

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QVBoxLayout, QWidget

from khuligan_gui.i18n import _
from khuligan_gui.storage.records import Records
from khuligan_gui.ui.parts.text import paragraph

# Runs work that uses the database, and reports its failure.
Attempt = Callable[[Callable[[], object]], None]


class Tab(QWidget):
    def __init__(self, records: Records, attempt: Attempt) -> None:
        super().__init__()
        self.records, self.attempt = records, attempt
        self.empty = paragraph(_("Nothing here yet. Each finished game is recorded by itself."))
        self.box = QVBoxLayout(self)
        self.box.setContentsMargins(0, 0, 0, 0)
        self.box.addWidget(self.empty)

    def load(self) -> None:
        """Read afresh; called each time that the tab is turned to."""
        raise NotImplementedError


def when(played: int) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(played), "d MMM yyyy, HH:mm")
