"""Tells a window's edge that is being dragged from a single change of its size."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

_STILL_MS = 300


class Resizing(QTimer):
    """While sizes follow one another, a widget stretches its old picture, which is quick.

    When they stop, it is asked to paint again.
    """

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget, singleShot=True, interval=_STILL_MS)
        self._widget = widget
        self._seen = (widget.size(), False)
        self.timeout.connect(self._settle)

    def goes_on(self) -> bool:
        """Ask on painting, if the picture at hand is of another size."""
        if (size := self._widget.size()) != self._seen[0]:
            self._seen = (size, self.isActive())
            self.start()
        return self._seen[1]

    def _settle(self) -> None:
        if self._seen[1]:
            self._seen = (self._seen[0], False)
            self._widget.update()
