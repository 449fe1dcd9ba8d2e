"""A label that is always plain text, and never pushes its neighbours about."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from khuligan_gui.ui.parts.measures import LEFT, draw_line, em, sized, width_of
from khuligan_gui.ui.theme import colours, seat_colour


class Text(QLabel):
    def __init__(
        self, scale: float = 1, *, bold: bool = False, muted: bool = False, lines: int = 1
    ) -> None:
        super().__init__()
        self.seat: int | None = None
        self._scale, self._bold, self._muted, self._lines = scale, bold, muted, lines
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(LEFT)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        width = width_of(self.text(), sized(self, self._scale, self._bold)) / self._lines
        return QSize(int(width) + 2, em(self, self._scale * 1.38 * self._lines))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        font, area = sized(self, self._scale, self._bold), QRectF(self.rect())
        colour = colours().muted if self._muted else colours().text
        colour = colour if self.seat is None else seat_colour(self.seat)
        with QPainter(self) as painter:
            if self._lines == 1:
                draw_line(painter, area, self.text(), font, colour, self.alignment())
                return
            flags = self.alignment() | Qt.TextFlag.TextWordWrap
            for size in range(font.pixelSize(), font.pixelSize() // 2, -1):
                font.setPixelSize(size)
                needed = QFontMetricsF(font).boundingRect(area, flags, self.text())
                if needed.height() <= area.height() + 2:
                    break
            painter.setFont(font)
            painter.setPen(colour)
            painter.drawText(area, flags, self.text())


def paragraph(text: str = "") -> QLabel:
    """For dialogs, which can grow to hold it."""
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setText(text)
    return label
