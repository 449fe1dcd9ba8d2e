"""The inks and typefaces of paper, and text that breaks only between words."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from khuligan_gui.scene.typefaces import Typeface, font

# Paper is white on every table. A page is laid out this wide, and scaled to what it is drawn on.
WIDTH = 2880
EM = 60
BLACK, GREY, RULE, TINT = map(QColor, ("#000000", "#5b5244", "#a79f92", "#f4efe4"))
RED, PEN = QColor("#6e1d1c"), QColor("#1f2f6b")
_LEADING = 1.3


class Strip(NamedTuple):
    """A slice of the page's whole width, which is never split. It paints itself from y = 0."""

    height: float
    paint: Callable[[QPainter], object] = lambda painter: None
    keeps_with_next: bool = False
    # Set above it when it begins a page: its table's headings.
    over: "Strip | None" = None


class Lettering:
    def __init__(
        self, ems: float, colour: QColor = BLACK, bold: bool = False, face: Typeface = Typeface.TEXT
    ) -> None:
        weight = (560 if face is Typeface.TEXT else 700) if bold else 400
        self.font, self.colour = font(face, ems * EM, weight), colour
        self.font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        metrics = QFontMetricsF(self.font)
        self.line_height = ems * EM * _LEADING
        self.width: Callable[[str], float] = cache(metrics.horizontalAdvance)
        self._cap_height = metrics.capHeight()

    def widest_word(self, text: str) -> float:
        return max(map(self.width, text.split(" ")))

    def wrapped(self, text: str, width: float) -> list[str]:
        if self.width(text) <= width:
            return [text]
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self.width(longer := f"{lines[-1]} {word}") <= width:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines

    def write(self, painter: QPainter, area: QRectF, lines: list[str], across: float = 0) -> None:
        """`across` is 0 for the left and 1 for the right. A word that is too long is shrunk."""
        painter.setFont(self.font)
        painter.setPen(self.colour)
        middle = area.center().y() - (len(lines) - 1) * self.line_height / 2
        for line in lines:
            width = self.width(line)
            scale = min(1, area.width() / width) if width else 1
            painter.save()
            painter.translate(area.x() + across * (area.width() - width * scale), middle)
            painter.scale(scale, scale)
            painter.drawText(QPointF(0, self._cap_height / 2), line)
            painter.restore()
            middle += self.line_height
