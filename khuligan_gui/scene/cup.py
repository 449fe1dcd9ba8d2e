"""The leather cup: how it looks, and how it shakes, tips and comes back."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from khuligan_gui.scene.geometry import CUP
from khuligan_gui.scene.light import paint_shadow, paint_star

# Seconds from the start of a throw.
POURS_AT = 0.36
_TIPS_AT, _TIPPED_AT, _RETURNS_AT, _BACK_AT = 0.24, 0.39, 0.62, 1.02

_LIP, _LIP_Y = 70, -78
_FOOT, _FOOT_Y = 55, 82
_EASE = QEasingCurve(QEasingCurve.Type.InOutQuad)


def _across(*stops: tuple[float, str]) -> QLinearGradient:
    gradient = QLinearGradient(-_LIP, 0, _LIP, 0)
    gradient.setStops([(stop, QColor(colour)) for stop, colour in stops])
    return gradient


_LEATHER = _across(
    (0, "#4c2511"), (0.14, "#8a4a24"), (0.3, "#b26a39"), (0.5, "#8a4823"), (1, "#2d150a")
)
_BAND = _across((0, "#341809"), (0.3, "#7b4120"), (0.55, "#5a2c13"), (1, "#1e0d05"))
_EDGE = _across((0, "#a9693c"), (0.3, "#dda06a"), (1, "#7a4522"))
_LINING = _across((0, "#160507"), (0.6, "#3f0d13"), (1, "#6d1a20"))


def _eased(seconds: float, start: float, end: float) -> float:
    return _EASE.valueForProgress(max(0, min(1, (seconds - start) / (end - start))))


class Cup(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self.is_hinted = False
        self._tipped = self._lifted = self._angle = 0.0
        self.setZValue(10_000)
        self.set_time(0)

    def set_time(self, seconds: float) -> None:
        tipped = _eased(seconds, _TIPS_AT, _TIPPED_AT) - _eased(seconds, _RETURNS_AT, _BACK_AT)
        self._lifted = _eased(seconds, 0, 0.08) - _eased(seconds, _BACK_AT - 0.15, _BACK_AT)
        shake = math.sin(seconds * 52) * self._lifted * (1 - _eased(seconds, _TIPS_AT, POURS_AT))
        if (angle := 11 * shake - 98 * tipped) != self._angle:
            self._tipped, self._angle = tipped, angle
            self.update()
        self.setPos(CUP + QPointF(7 * shake - 26 * tipped, 9 * shake - 16 * self._lifted))

    def boundingRect(self) -> QRectF:
        return QRectF(-122, -122, 244, 270)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        tipped, lifted = self._tipped, self._lifted
        under = QPointF(14, 84 - 40 * tipped + 12 * lifted)
        paint_shadow(painter, under, 80 + 24 * tipped, 50 + 24 * tipped, 1 - 0.4 * lifted)
        painter.rotate(self._angle)
        # Tipped, it is seen from the side, and its mouth narrows.
        depth = 0.42 - 0.3 * tipped
        painter.fillPath(_wall(0, 1, depth), _LEATHER)
        painter.fillPath(_wall(0, 0.17, depth), _BAND)
        painter.fillPath(_wall(0.86, 1, depth), _BAND)
        painter.setPen(QPen(QColor("#e3c494"), 1.6, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
        painter.drawLines([*_stitches(0.115, depth), *_stitches(0.915, depth)])
        mouth = _ring(0, depth)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_EDGE)
        painter.drawEllipse(mouth.adjusted(-2, -2, 2, 2))
        painter.setBrush(_LINING)
        painter.drawEllipse(mouth.adjusted(5, 9 * depth, -5, -11 * depth))
        if self.is_hinted:
            paint_star(painter, QPointF(0, 38), 24)


def _ring(down: float, depth: float) -> QRectF:
    """The cup's circle at a share of the way from its lip to its foot."""
    radius, y = _LIP + (_FOOT - _LIP) * down, _LIP_Y + (_FOOT_Y - _LIP_Y) * down
    return QRectF(-radius, y - radius * depth, 2 * radius, 2 * radius * depth)


def _wall(top: float, bottom: float, depth: float) -> QPainterPath:
    path = QPainterPath()
    path.arcMoveTo(_ring(top, depth), 180)
    path.arcTo(_ring(top, depth), 180, 180)
    path.arcTo(_ring(bottom, depth), 0, -180)
    path.closeSubpath()
    return path


def _stitches(down: float, depth: float) -> list[QPointF]:
    """The two ends of each stitch."""
    ring = _ring(down, depth)
    rx, ry, y = ring.width() / 2, ring.height() / 2, ring.center().y()
    angles = ((stitch + end) * math.pi / 18 for stitch in range(18) for end in (0.2, 0.8))
    return [QPointF(rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]
