"""Sizes that fit the screen, however small it is or however it is scaled."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

SMALLEST = QSize(800, 560)
# Room for a title bar and a frame.
_FRAME = QSize(16, 44)


def fitted(window: QWidget, wanted: QSize) -> QSize:
    return wanted.boundedTo(window.screen().availableSize() - _FRAME)
