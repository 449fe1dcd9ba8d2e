"""Long work on a thread of its own, which reports its progress and can be cancelled."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QThread

T = TypeVar("T")
# Called by the work with how much is done and how much there is.
Progress = Callable[[int, int], object]


class Cancelled(Exception):
    pass


def unheeded(done: int, total: int) -> None:
    """The progress of work that nobody watches."""


class Job(QThread, Generic[T]):
    """The work must touch no widget. Once the job has finished, `result` gives what it gave."""

    def __init__(self, work: Callable[[Progress], T]) -> None:
        super().__init__()
        self.done = self.total = 0
        self._work, self._is_cancelled = work, False
        self._results: list[T] = []
        self._error: Exception = Cancelled()

    def cancel(self) -> None:
        """The work is stopped at its next report, by an exception."""
        self._is_cancelled = True

    def result(self) -> T:
        """Raises whatever the work raised."""
        if not self._results:
            raise self._error
        return self._results[0]

    def run(self) -> None:
        try:
            self._results.append(self._work(self._report))
        except Exception as error:
            self._error = error

    def _report(self, done: int, total: int) -> None:
        if self._is_cancelled:
            raise Cancelled
        self.done, self.total = done, total
