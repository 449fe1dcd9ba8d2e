"""The table itself: a wooden rim, green felt and the tray. It is painted once for each size."""

import random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPen, QRadialGradient

from khuligan_gui.core.dice import DICE
from khuligan_gui.scene.geometry import RIM, TRAY, Spot, tray_spot

_TILE = 128


def paint_table(painter: QPainter, whole: QRectF) -> None:
    """`whole` is all that the view shows, in the table's units."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    wood = QLinearGradient(whole.topLeft(), whole.bottomRight())
    grain = ("#8a5a33", "#6b4123", "#7d4f2b", "#5c361c", "#6d4324", "#472814")
    wood.setStops([(n / (len(grain) - 1), QColor(colour)) for n, colour in enumerate(grain)])
    painter.setBrush(Qt.BrushStyle.NoBrush)
    _outline(painter, whole, RIM / 2 + 0.5, QPen(wood, RIM + 1))
    _outline(painter, whole, 2.5, QPen(QColor(255, 225, 180, 46), 1.5))
    felt = whole.adjusted(RIM, RIM, -RIM, -RIM)
    light = QRadialGradient(felt.center(), max(felt.width(), felt.height()) * 0.68)
    light.setStops([(0, QColor("#1f7d55")), (0.55, QColor("#186645")), (1, QColor("#0d422e"))])
    painter.setPen(Qt.PenStyle.NoPen)
    for brush in (QBrush(light), _nap(painter)):
        painter.setBrush(brush)
        painter.drawRoundedRect(felt, 12, 12)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for width, alpha in ((12, 16), (7, 26), (2.5, 110)):
        _outline(painter, whole, RIM + width / 2 - 0.5, QPen(QColor(0, 10, 5, alpha), width))
    painter.setPen(QPen(QColor(255, 255, 255, 16), 1))
    painter.setBrush(QColor(0, 18, 10, 84))
    painter.drawRoundedRect(TRAY, 14, 14)
    for slot in range(DICE):
        paint_empty_spot(painter, tray_spot(slot), 50)


def paint_empty_spot(painter: QPainter, spot: Spot, alpha: int) -> None:
    half = 35 * spot.size
    painter.setPen(QPen(QColor(255, 255, 255, alpha), 1.6, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(spot.x - half, spot.y - half, 2 * half, 2 * half), 12, 12)


def _outline(painter: QPainter, whole: QRectF, inset: float, pen: QPen) -> None:
    radius = max(2, RIM + 12 - inset)
    painter.setPen(pen)
    painter.drawRoundedRect(whole.adjusted(inset, inset, -inset, -inset), radius, radius)


def _nap(painter: QPainter) -> QBrush:
    """Faint noise, a speck to a pixel. It also hides the bands of the gradient."""
    specks = random.Random(0).randbytes(_TILE * _TILE)
    tile = QImage(specks, _TILE, _TILE, _TILE, QImage.Format.Format_Indexed8)
    tile.setColorTable([QColor(0, 14, 6, shade // 9).rgba() for shade in range(256)])
    brush = QBrush(tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
    brush.setTransform(painter.deviceTransform().inverted()[0])
    return brush
