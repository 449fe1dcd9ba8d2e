"""A card that shows how far some long work has come."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.job import Cancelled, Job, Progress
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.meter import Meter
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.text import Paragraph

T = TypeVar("T")
# Work that ends within this many milliseconds shows no card, which would only flash.
UNNOTICED = 150
_LOOK_EVERY = 50


class Waiting(Overlay):
    """Cancel and Escape dismiss it. `others` are further buttons."""

    def __init__(self, over: QWidget, text: str, *others: Button) -> None:
        self.text, self.meter, self.cancel = Paragraph(text, 1.15), Meter(text), Button(_("Cancel"))
        super().__init__(over, self.text, self.meter, row(None, *others, self.cancel), ems=34)
        self.cancel.clicked.connect(self.dismiss)
        self.cancel.setAccessibleDescription(text)
        self.open(self.cancel)


def wait_for(
    over: QWidget,
    text: str,
    work: Callable[[Progress], T],
    then: Callable[[T], object],
    failed: Callable[[StorageError], object] | None = None,
    ended: Callable[[], object] | None = None,
) -> None:
    """Do the work off the window's thread, and hand on its result unless it was cancelled.

    `ended` is called first, however it ended.
    """

    def finish() -> None:
        if ended:
            ended()
        try:
            result = job.result()
        except Cancelled:
            return
        except StorageError as error:
            if failed is None:
                raise
            failed(error)
        else:
            then(result)

    job = Job(work)
    job.start()
    if job.wait(UNNOTICED):
        finish()
    else:
        _JobWaiting(over, text, job, finish)


class _JobWaiting(Waiting):
    """It stays until the thread has ended, so that nothing else meets the work half done."""

    def __init__(self, over: QWidget, text: str, job: Job[T], finish: Callable[[], object]) -> None:
        super().__init__(over, text)
        self._job, self._finish = job, finish
        self._timer = QTimer(self, interval=_LOOK_EVERY)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        self.destroyed.connect(partial(_stop, job))
        # A thread that outlived the program would crash it.
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._stop)

    def dismiss(self) -> None:
        self._job.cancel()

    def _stop(self) -> None:
        _stop(self._job)

    def _look(self) -> None:
        self.meter.show_progress(self._job.done, self._job.total)
        if self._job.isFinished():
            self._timer.stop()
            super().dismiss()
            self._finish()


def _stop(job: Job[T], _gone: object = None) -> None:
    job.cancel()
    job.wait()
