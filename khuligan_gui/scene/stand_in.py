"""A real button over something that is only painted."""

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton


class StandIn(QAbstractButton):
    """A picture is invisible to the keyboard and to screen readers; this is not."""

    # The pointer came or went.
    pointed = Signal()
    is_useful = False

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit()

    def offer(self, name: str, *, is_useful: bool) -> None:
        self.setAccessibleName(name)
        self.is_useful = is_useful
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if is_useful else shapes.ArrowCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # With Num Lock off the pad's digits come as arrows, which would only move the focus.
        is_on_pad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier
        # From a die that is only looked at, Space still throws.
        if is_on_pad or (event.key() == Qt.Key.Key_Space and not self.is_useful):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        super().keyReleaseEvent(event) if self.isDown() else event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                radius, width = self.width() / 4, max(2, self.width() // 30)
                ring = self.rect().adjusted(width, width, -width, -width)
                # Two colours, so that one of them shows on any table and any die.
                for colour, thickness in (("black", 2 * width), ("white", width)):
                    painter.setPen(QPen(QColor(colour), thickness))
                    painter.drawRoundedRect(ring, radius, radius)


class CupStandIn(StandIn):
    """It is held until the mouse's button comes up, wherever the pointer has gone by then."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def hitButton(self, position: QPoint) -> bool:
        return self.isDown() or super().hitButton(position)
