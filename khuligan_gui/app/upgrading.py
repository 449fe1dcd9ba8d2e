"""A card that stands in for the window while an earlier release's records are upgraded."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from khuligan_gui.app.application import Application
from khuligan_gui.control.job import Job
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.records import Records
from khuligan_gui.ui.widgets.measures import em
from khuligan_gui.ui.widgets.meter import Meter
from khuligan_gui.ui.widgets.panels import Card
from khuligan_gui.ui.widgets.text import Paragraph, heading

# In milliseconds. An upgrade that ends sooner shows no card, which would only flash.
UNNOTICED = 400
_LOOK_EVERY = 50


def upgrade(records: Records) -> None:
    job = Job(records.upgrade)
    job.start()
    if not job.wait(UNNOTICED):
        _watch(job)
    # The next use of the records meets the same trouble, and the window tells of it.
    with suppress(StorageError):
        job.result()


def _watch(job: Job[None]) -> None:
    application = QApplication.instance()
    assert isinstance(application, Application)
    handed_over: list[Path] = []
    application.file_opened.connect(handed_over.append)
    card = UpgradeCard()
    card.show()
    while not job.wait(_LOOK_EVERY):
        card.meter.show_progress(job.done, job.total)
        application.processEvents()
    card.hide()
    application.file_opened.disconnect(handed_over.append)
    # There was no window yet to take them.
    for path in handed_over:
        QTimer.singleShot(0, partial(application.file_opened.emit, path))


class UpgradeCard(Card):
    def __init__(self) -> None:
        title = _("Upgrading the records")
        note = _("Your games are being carried over to the new Khuligan. This happens only once.")
        self.meter = Meter(title)
        super().__init__(heading(title, 1.6), Paragraph(note, 1.15), self.meter, margin=2, gap=1)
        self.setWindowFlags(Qt.WindowType.SplashScreen)
        self.setWindowTitle(title)
        self.setFixedSize(width := em(self, 34), self.heightForWidth(width))
        self.move(self.screen().availableGeometry().center() - self.rect().center())
