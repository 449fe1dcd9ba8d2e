"""One animation, which can be played at any pace or skipped."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QVariantAnimation

from khuligan_gui.storage.settings import Speed

# What a motion's time is multiplied by.
PACE = {Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.OFF: 0.0}


class Motion(QVariantAnimation):
    """Calls `show` with a share from 0 to 1. No timer runs between motions."""

    def __init__(self, show: Callable[[float], None], parent: QObject) -> None:
        super().__init__(parent)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(show)
        self._show = show

    @property
    def is_running(self) -> bool:
        return self.state() is QVariantAnimation.State.Running

    def play(self, seconds: float) -> None:
        self.stop()
        if not seconds:
            self._show(1.0)
            return
        self.setDuration(round(seconds * 1000))
        self.start()
        self._show(0.0)

    def skip(self) -> None:
        if self.is_running:
            self.play(0)
