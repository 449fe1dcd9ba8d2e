"""Shadows on the felt, and the star that marks a hint."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF, QRadialGradient

HINT = QColor("#7ff0ff")


@cache
def _shadow() -> QImage:
    """Stretching a small blur is far cheaper than a gradient or a drop-shadow effect."""
    image = QImage(128, 128, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    gradient = QRadialGradient(64, 64, 64)
    fading = ((0, 150), (0.5, 125), (0.7, 62), (0.87, 16), (1, 0))
    gradient.setStops([(stop, QColor(0, 12, 6, alpha)) for stop, alpha in fading])
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), gradient)
    return image


def paint_shadow(painter: QPainter, centre: QPointF, rx: float, ry: float, depth: float) -> None:
    opacity = painter.opacity()
    painter.setOpacity(opacity * depth)
    painter.drawImage(QRectF(centre.x() - rx, centre.y() - ry, 2 * rx, 2 * ry), _shadow())
    painter.setOpacity(opacity)


def star(centre: QPointF, radius: float) -> QPolygonF:
    rays = ((radius * (0.46 if n % 2 else 1), n * math.pi / 5) for n in range(10))
    return QPolygonF([centre + QPointF(r * math.sin(a), -r * math.cos(a)) for r, a in rays])


def paint_star(painter: QPainter, centre: QPointF, radius: float) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    pen = QPen(QColor("#0b3540"), radius / 6)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(HINT)
    painter.drawPolygon(star(centre, radius))
    painter.restore()
