"""A key that is held down, told apart from the repeats that the system makes of it."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QKeyEvent

# No system begins to repeat a key sooner than this.
_FIRST_REPEAT_MS = 140
_DOUBT_MS = 60


class HeldKey(QObject):
    """X11 repeats a key as a release and a press, which Qt on a busy machine takes for real."""

    pressed = Signal()
    released = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pressed_at = self._released_at = 0
        self._was_held = False
        self._doubt = QTimer(self, singleShot=True, interval=_DOUBT_MS)
        self._doubt.timeout.connect(self.released)

    def press(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or (self._was_held and event.timestamp() == self._released_at):
            self._doubt.stop()
            return
        if self._doubt.isActive():
            self._doubt.stop()
            self.released.emit()
        self._pressed_at, self._was_held = event.timestamp(), False
        self.pressed.emit()

    def release(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        self._released_at = event.timestamp()
        self._was_held = self._released_at - self._pressed_at >= _FIRST_REPEAT_MS
        if self._was_held:
            self._doubt.start()
        else:
            self.released.emit()
