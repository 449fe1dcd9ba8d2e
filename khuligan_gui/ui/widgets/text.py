"""Labels. They are always plain text, so that a name can never become markup."""

import math

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from khuligan_gui.scene.typefaces import Typeface
from khuligan_gui.ui.widgets.measures import (
    LEFT,
    draw_line,
    draw_lines,
    em,
    shrunk,
    sized,
    width_of,
)
from khuligan_gui.ui.widgets.theme import colours


class Text(QLabel):
    """A fixed number of lines, shrunk to fit: it never pushes its neighbours about.

    `colour` names a field of the theme's Colours.
    """

    def __init__(
        self,
        text: str = "",
        scale: float = 1,
        *,
        bold: bool = False,
        colour: str = "text",
        lines: int = 1,
        align: Qt.AlignmentFlag = LEFT,
        typeface: Typeface = Typeface.TEXT,
    ) -> None:
        super().__init__()
        self.colour, self.scale = colour, scale
        self._bold, self._lines, self._typeface = bold, lines, typeface
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setAlignment(align)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        width = width_of(self.text(), self._font()) / self._lines
        return QSize(int(width) + 2, em(self, self.scale * 1.3 * self._lines))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        draw = draw_line if self._lines == 1 else draw_lines
        ink, font = getattr(colours(), self.colour), self._font()
        if self._lines == 1:
            # A large line has more to give before it must be cut.
            font = shrunk(font, self.text(), self.width(), em(self, 1.2))
        with QPainter(self) as painter:
            draw(painter, self.rect(), self.text(), font, ink, self.alignment())

    def _font(self) -> QFont:
        return sized(self, self.scale, self._bold, self._typeface)


class Paragraph(Text):
    """As many lines as it needs."""

    def __init__(
        self, text: str = "", scale: float = 1, colour: str = "text", align: Qt.AlignmentFlag = LEFT
    ) -> None:
        super().__init__(text, scale, colour=colour, lines=2, align=align)
        self.setWordWrap(True)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        room, wraps = QRectF(0, 0, width, 0), Qt.TextFlag.TextWordWrap
        needed = QFontMetricsF(self._font()).boundingRect(room, wraps, self.text())
        return math.ceil(needed.height())

    def sizeHint(self) -> QSize:
        width = min(em(self, 24), int(width_of(self.text(), self._font())) + 2)
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, em(self, self.scale * 1.2))


def heading(text: str = "", scale: float = 1.25) -> Text:
    return Text(text, scale, bold=True, colour="gold", typeface=Typeface.TITLE)
