"""Works out the ratings a little at a time, between the window's other work."""

from collections.abc import Iterator
from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from khuligan_gui.control.recording import Recording
from khuligan_gui.core.rating import Ladder
from khuligan_gui.storage import club
from khuligan_gui.storage.club import Period

_SLICE_SECONDS = 0.015


class Rating(QObject):
    """`ladder` is None until it has finished."""

    finished = Signal()

    def __init__(self, recording: Recording, parent: QObject) -> None:
        super().__init__(parent)
        self.ladder: Ladder | None = None
        self._recording = recording
        self._steps: Iterator[None] = iter(())
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._work)

    def start(self, period: Period) -> None:
        """Everyone begins a period afresh, which makes it a season."""
        self.ladder, self._steps = None, self._rated(period)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def _rated(self, period: Period) -> Iterator[None]:
        tables = self._recording.read(partial(club.tables, period=period), list[club.Table]())
        ladder = Ladder()
        for table in tables:
            ladder.add(table.played, table.places)
            yield
        self.ladder = ladder

    def _work(self) -> None:
        until = monotonic() + _SLICE_SECONDS
        for _step in self._steps:
            if monotonic() > until:
                return
        self.stop()
        self.finished.emit()
