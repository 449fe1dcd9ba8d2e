"""The records as files: a spreadsheet, a backup, and merging a backup in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.job import Progress
from khuligan_gui.control.judging import Judging
from khuligan_gui.control.recording import Recording
from khuligan_gui.core.players import tidy
from khuligan_gui.i18n import _
from khuligan_gui.storage import statistics
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.exchange.exporting import write_export
from khuligan_gui.storage.exchange.importing import read_export
from khuligan_gui.storage.exchange.lines import SUFFIX, Counts
from khuligan_gui.storage.records_csv import full_csv
from khuligan_gui.storage.user_file import FileChanged, stamp_of
from khuligan_gui.ui.screens.records.season import Season
from khuligan_gui.ui.shell.file_dialogs import FileDialogs, FileKind
from khuligan_gui.ui.shell.prompts import tell
from khuligan_gui.ui.shell.waiting import Waiting, wait_for
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.text import Paragraph, Text, heading
from khuligan_gui.wording.evening import unjudged
from khuligan_gui.wording.names import isolated


class Files:
    """Judging stops while a thread uses the records, since each would lock the other out."""

    def __init__(
        self, over: QWidget, recording: Recording, judging: Judging, dialogs: FileDialogs
    ) -> None:
        self._over, self._recording = over, recording
        self._judging, self._dialogs = judging, dialogs

    def export(self, season: Season) -> None:
        if not self._judging.is_at_work:
            self._judging.start()
        if self._judging.is_at_work:
            _JudgingWait(self._over, self._judging, partial(self._export, season))
        else:
            self._export(season)

    def back_up(self) -> None:
        kind = _backups()
        self._dialogs.save_as(kind, self._dialogs.unused(_("Records"), kind), self._back_up)

    def merge(self) -> None:
        self._dialogs.choose_to_open(_backups(), self._merge)

    def _export(self, season: Season) -> None:
        kind, decimal_comma = FileKind(_("Spreadsheets"), ".csv"), _has_decimal_comma()

        def work(progress: Progress) -> bytes:
            lines = statistics.lines(self._recording.records, season.period, True, progress)
            counted = ((progress(n, len(lines)), line)[1] for n, line in enumerate(lines))
            return full_csv(counted, decimal_comma)

        def save(data: bytes) -> None:
            self._dialogs.save_bytes(kind, self._dialogs.unused(_("Records"), kind), lambda: data)

        def failed(error: StorageError) -> None:
            tell(self._over, _("The records cannot be used: {cause}.").format(cause=error))

        self._judging.stop()
        wait_for(self._over, _("Making the spreadsheet…"), work, save, failed, self._resume)

    def _back_up(self, path: Path, stamp: str) -> None:
        if (found := stamp_of(path)) not in ("", stamp):
            raise FileChanged(stamp, found)
        done = _("The backup is saved as “{file}”. Games: {games}. People: {people}.")
        failed = _("Cannot save “{file}”: {cause}.\n\nNothing is lost, and no file was changed.")
        self._run(
            partial(write_export, self._recording.records), path, _("Backing up…"), done, failed
        )

    def _merge(self, path: Path) -> None:
        done = _("“{file}” is merged in. New games: {games}. New people: {people}.")
        failed = _("Cannot merge “{file}”: {cause}.\n\nThe records are as they were.")
        self._run(partial(read_export, self._recording.records), path, _("Merging…"), done, failed)

    def _run(
        self,
        work: Callable[[Path, Progress], Counts],
        path: Path,
        text: str,
        done: str,
        failed: str,
    ) -> None:
        over, name = self._over, isolated(tidy(path.name))

        def follow() -> None:
            # As an edit, so that the live game and this screen follow, and damage is told.
            self._recording.edit(lambda _records: None)
            self._resume()

        self._judging.stop()
        wait_for(
            over,
            text,
            partial(work, path),
            lambda new: tell(over, done.format(file=name, games=new.games, people=new.people)),
            lambda error: tell(over, failed.format(file=name, cause=error)),
            follow,
        )

    def _resume(self) -> None:
        self._judging.start()


def _backups() -> FileKind:
    return FileKind(_("Khuligan records"), SUFFIX)


def _has_decimal_comma() -> bool:
    return QLocale.system().decimalPoint() == ","


class _JudgingWait(Waiting):
    def __init__(self, over: QWidget, judging: Judging, then: Callable[[], object]) -> None:
        text = _("The spreadsheet is waiting while luck and mistakes are worked out for each game.")
        super().__init__(over, text, Button(_("Save without them"), self._go_on))
        self._judging, self._then, self._left = judging, then, Text(scale=0.9, colour="muted")
        self.card.box.insertWidget(2, self._left)
        judging.progressed.connect(self._show_progress)
        judging.finished.connect(self._go_on)
        self._show_progress()

    def _show_progress(self) -> None:
        done, total = self._judging.done, self._judging.total
        self.meter.show_progress(done, total)
        self._left.setText(unjudged(total - done))

    def _go_on(self) -> None:
        if not self.isHidden():
            self.dismiss()
            self._then()


class FilesCard(Overlay):
    def __init__(self, over: QWidget, files: Files, season: Season) -> None:
        super().__init__(over, heading(_("Backup and export"), 1.5), ems=46)
        offers: dict[str, tuple[Callable[[], object], str]] = {
            _("Back up…"): (
                files.back_up,
                _("All people, games, evenings and tournaments, in one file."),
            ),
            _("Merge a backup…"): (
                files.merge,
                _("Adds what is new in such a file, as from another computer. Nothing is erased."),
            ),
            _("Export as CSV…"): (
                partial(files.export, season),
                _("For a spreadsheet: places, sectors and chips, on the chosen dates."),
            ),
        }
        for title, (act, note) in offers.items():
            button = Button(title, partial(self._choose, act), height=3)
            button.setAccessibleDescription(note)
            self.card.add(row((button, 2), (Paragraph(note, 0.95, "muted"), 3), gap=1.2))
        self.card.add(row(None, Button(_("Cancel"), self.dismiss)))
        self.open()

    def _choose(self, act: Callable[[], object]) -> None:
        self.dismiss()
        act()
