"""A brief flourish for five hits, a Hooligan and the win."""

import math
import random

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from khuligan_gui.scene.geometry import FELT, FIELD

SECONDS = 1.5
_WIDEST = 560
_GOLD = QColor("#ffd66b")
_CONFETTI = [QColor(name) for name in ("#ffd66b", "#fff6df", "#ff8f70", "#8fd3ff", "#f5a3d0")]
_POP = QEasingCurve(QEasingCurve.Type.OutBack)


class Celebration(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._share = 0.0
        # Each scrap's velocity, and its spin.
        self._scraps: list[tuple[float, float, float]] = []
        self.setZValue(20_000)
        self.hide()

    def begin(self, text: str, scraps: int, chance: random.Random) -> None:
        self.text = text
        flights = ((chance.uniform(0, math.tau), chance.uniform(90, 400)) for _n in range(scraps))
        self._scraps = [
            (speed * math.cos(angle), speed * math.sin(angle) * 0.7 - 50, chance.uniform(-14, 14))
            for angle, speed in flights
        ]
        self.set_share(0)

    def set_share(self, share: float) -> None:
        self._share = share
        self.setVisible(share < 1)
        self.setOpacity(min(1, (1 - share) * 5))
        self.update()

    def boundingRect(self) -> QRectF:
        return FELT

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        share = self._share
        centre = QPointF(FELT.center().x(), FIELD.center().y())
        painter.setClipRect(FELT, Qt.ClipOperation.IntersectClip)
        flown = 1 - (1 - share) ** 3
        for number, (dx, dy, spin) in enumerate(self._scraps):
            at = centre + QPointF(dx * flown, dy * flown + 190 * share * share)
            half = QPointF(math.cos(spin * share + number), math.sin(spin * share + number)) * 6
            colour = _CONFETTI[number % len(_CONFETTI)]
            painter.setPen(QPen(colour, 6, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
            painter.drawLine(at - half, at + half)
        if self.text:
            painter.translate(centre)
            size = _POP.valueForProgress(min(1, share * 5))
            painter.scale(size, size)
            self._paint_ribbon(painter)

    def _paint_ribbon(self, painter: QPainter) -> None:
        font = QFont(painter.font())
        font.setPixelSize(50)
        font.setBold(True)
        # A long name makes the letters smaller, and a very long one is cut.
        fitting = 50 * _WIDEST / QFontMetricsF(font).horizontalAdvance(self.text)
        font.setPixelSize(int(max(26, min(50, fitting))))
        metrics = QFontMetricsF(font)
        text = metrics.elidedText(self.text, Qt.TextElideMode.ElideMiddle, _WIDEST + 10)
        width = metrics.horizontalAdvance(text) + 72
        ribbon = QRectF(-width / 2, -45, width, 90)
        painter.setPen(QPen(_GOLD, 3))
        painter.setBrush(QColor(16, 26, 22, 232))
        painter.drawRoundedRect(ribbon, 45, 45)
        painter.setFont(font)
        painter.drawText(ribbon, Qt.AlignmentFlag.AlignCenter, text)
