"""What every dialog shares: its look, its keys, and fitting the screen."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton, QWidget

from khuligan_gui.ui.placement import fitted
from khuligan_gui.ui.style import dress

W = TypeVar("W", bound=QWidget)


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dress(self)

    def fit(self, width: int, height: int) -> None:
        self.resize(fitted(self, QSize(width, height)))

    def closing_buttons(self, *others: QPushButton) -> QDialogButtonBox:
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        for other in others:
            box.addButton(other, QDialogButtonBox.ButtonRole.ActionRole)
        box.rejected.connect(self.reject)
        return box


def named(widget: W, name: str) -> W:
    """For a control with no label of its own to give it a name."""
    widget.setAccessibleName(name)
    return widget


def button(title: str, act: Callable[[], object]) -> QPushButton:
    made = QPushButton(title, autoDefault=False)
    made.clicked.connect(lambda: act())
    return made
