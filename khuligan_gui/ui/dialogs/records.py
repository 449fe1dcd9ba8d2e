"""The records' window: its tabs, and the export."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from khuligan_gui.control.recorder import Recorder
from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _
from khuligan_gui.storage import statistics
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.records_csv import as_csv
from khuligan_gui.storage.safe_write import write_safely
from khuligan_gui.ui import prompts
from khuligan_gui.ui.announcer import announce
from khuligan_gui.ui.dialogs.dialog import Dialog, button
from khuligan_gui.ui.dialogs.fairness import Fairness
from khuligan_gui.ui.dialogs.record_games import Games, HighScores
from khuligan_gui.ui.dialogs.record_people import People
from khuligan_gui.ui.dialogs.record_tab import Tab
from khuligan_gui.ui.files import Files
from khuligan_gui.ui.parts.measures import em
from khuligan_gui.ui.parts.text import paragraph
from khuligan_gui.ui.troubles import damage_text


class RecordsWindow(Dialog):
    def __init__(
        self,
        parent: QWidget,
        recorder: Recorder,
        files: Files,
        review: Callable[[QWidget, Game], object],
    ) -> None:
        super().__init__(parent, _("Records"))
        self._records, self._files = recorder.records, files
        records, attempt = self._records, self._attempt
        self.people, self.fairness = People(records, attempt), Fairness(records, attempt)
        self.high_scores = HighScores(records, attempt, files, lambda game: review(self, game))
        self.games = Games(records, attempt, files, lambda game: review(self, game))
        self.tabs, self.trouble = QTabWidget(), paragraph()
        self.tabs.tabBar().setAccessibleName(_("Records"))
        self.tabs.addTab(self.people, _("Players"))
        self.tabs.addTab(self.high_scores, _("High scores"))
        self.tabs.addTab(self.games, _("Games"))
        self.tabs.addTab(self.fairness, _("Fairness"))
        self.export = button(_("Export as CSV…"), self._export)
        layout = QVBoxLayout(self)
        layout.addWidget(self.tabs, 1)
        layout.addWidget(self.trouble)
        layout.addWidget(self.closing_buttons(self.export))
        self.trouble.hide()
        self.fit(em(self, 62), em(self, 43))
        self.tabs.currentChanged.connect(self._load_tab)
        self.finished.connect(recorder.stop_judging)
        recorder.judged.connect(self._replot)
        recorder.flush()
        self._load_tab()
        recorder.judge()

    def _load_tab(self) -> None:
        if isinstance(tab := self.tabs.currentWidget(), Tab):
            self._attempt(tab.load)

    def _replot(self) -> None:
        self._attempt(self.people.plot_person)

    def _attempt(self, work: Callable[[], object]) -> None:
        """Every use of the database goes through here, so that its faults are said in words."""
        text = ""
        try:
            work()
        except StorageError as error:
            text = _("The records cannot be used: {cause}.").format(cause=error)
        while self._records.damage:
            text = damage_text(self._records.damage.pop())
        if text:
            self.trouble.setText(text)
            self.trouble.show()
            announce(self, text)

    def _export(self) -> None:
        def write(path: Path) -> None:
            decimal_comma = QLocale.system().decimalPoint() == ","
            write_safely(path, as_csv(statistics.all_results(self._records), decimal_comma))

        kind = prompts.FileKind(_("Spreadsheets"), ".csv")
        prompts.choose_and_write(self, kind, self._files.unused(_("Records"), kind), write)
