"""Works out the ratings a little at a time, between the window's other work."""

import math
from collections.abc import Iterator
from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from khuligan_gui.control.recording import Recording
from khuligan_gui.core.rating import Ladder
from khuligan_gui.storage import club
from khuligan_gui.storage.club import Period
from khuligan_gui.storage.statistics import game_count

_SLICE_SECONDS = 0.015
# So few games are rated before the screen is seen, which then never changes under the eye.
_AT_ONCE = 300


class Rating(QObject):
    """`ladder` is None until it has finished."""

    finished = Signal()

    def __init__(self, recording: Recording, parent: QObject) -> None:
        super().__init__(parent)
        self.ladder: Ladder | None = None
        self._recording = recording
        self._steps: Iterator[None] = iter(())
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(lambda: self._work())

    def start(self, period: Period) -> None:
        """Everyone begins a period afresh, which makes it a season."""
        self.ladder, self._steps = None, self._rated(period)
        self._timer.start()
        if self._recording.read(game_count, 0) <= _AT_ONCE:
            self._work(math.inf)

    def stop(self) -> None:
        self._timer.stop()

    def _rated(self, period: Period) -> Iterator[None]:
        tables = self._recording.read(partial(club.tables, period=period), list[club.Places]())
        yield
        ladder = Ladder()
        for table in tables:
            ladder.add(table.played, table.places)
            yield
        self.ladder = ladder

    def _work(self, seconds: float = _SLICE_SECONDS) -> None:
        until = monotonic() + seconds
        for _step in self._steps:
            if monotonic() > until:
                return
        self.stop()
        self.finished.emit()
