"""Animations, which can be played at any pace or stopped. No timer runs between them."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QVariantAnimation

# Called with a share from 0 to 1.
Show = Callable[[float], object]


class Motion(QVariantAnimation):
    """Plays beats, one after another. Each is shown at 1 before the next begins."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._beats: list[tuple[float, Show]] = []
        self._began = self._seconds = 0.0
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._advance)

    @property
    def is_running(self) -> bool:
        return self.state() is QVariantAnimation.State.Running

    def play(self, beats: Iterable[tuple[float, Show]], pace: float) -> None:
        """Each beat with its seconds at a pace of 1."""
        self.cancel()
        self.setCurrentTime(0)
        self._beats, self._began = list(beats), 0.0
        self._seconds = sum(seconds for seconds, _show in self._beats)
        if not pace:
            self._advance(1.0)
            return
        self.setDuration(round(self._seconds * pace * 1000))
        self.start()
        self._advance(0.0)

    def cancel(self) -> None:
        self._beats = []
        self.stop()

    def _advance(self, share: float) -> None:
        beats = self._beats
        while beats and beats is self._beats:
            seconds, show = beats[0]
            now = share * self._seconds - self._began
            if share < 1 and now < seconds:
                show(max(0, now) / seconds)
                return
            del beats[0]
            self._began += seconds
            show(1.0)


def pause(seconds: float) -> tuple[float, Show]:
    return seconds, lambda _share: None


def at_once(act: Callable[[], object]) -> tuple[float, Show]:
    return 0, lambda _share: act()
