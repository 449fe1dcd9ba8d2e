"""Paints the leather cup in two passes, so that dice can be seen inside it."""

from functools import lru_cache
from math import atan2, cos, hypot, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)

from khuligan_gui.scene.bodies import Pose, axes, within
from khuligan_gui.scene.camera import EYE, LAMP, project
from khuligan_gui.scene.measures import CUP_BASE, CUP_HEIGHT, CUP_MOUTH, CUP_WALL
from khuligan_gui.scene.pictures import faded, picture
from khuligan_gui.scene.skin import TableStyle

_TOP = CUP_HEIGHT / 2
_TAPER = (CUP_MOUTH - CUP_BASE) / CUP_HEIGHT


@lru_cache(maxsize=2)
def _hide(style: TableStyle, is_large: bool) -> QBrush:
    return QBrush(picture(style, "cup", 1000 if is_large else 0))


class Cup:
    """The cup in one pose. Paint its `inside`, then the dice that it hides, then its `outside`."""

    def __init__(self, pose: Pose, *, fine: bool = False) -> None:
        self.pose = pose
        self._axes = axes(pose.turn)
        self._eye = within(pose, Pose(*EYE))
        self._lamp = [sum(a * b for a, b in zip(axis, LAMP, strict=True)) for axis in self._axes]
        count = 72 if fine else 36
        # The rings start from the side that is furthest from the camera.
        start = atan2(self._eye[1], self._eye[0]) + pi
        self._angles = [start + 2 * pi * step / count for step in range(count + 1)]
        self._mouth = self._ring(CUP_MOUTH, _TOP)
        self._base = self._ring(CUP_BASE, -_TOP)
        self._lip = self._ring(CUP_MOUTH - CUP_WALL / 2, _TOP)
        reach, wall = hypot(*self._eye[:2]), CUP_MOUTH + (self._eye[2] - _TOP) * _TAPER
        self._near = [
            step for step in range(count) if -reach * cos(2 * pi * (step + 0.5) / count) > wall
        ]
        self.area: QRectF = (
            QPolygonF(self._mouth + self._base).boundingRect().adjusted(-4, -4, 4, 4)
        )

    def hides(self, die: Pose) -> bool:
        """Whether the cup's near side comes before this die."""
        x, y, z = within(self.pose, die)
        if z > _TOP + 0.3:
            return self._eye[2] < _TOP
        return hypot(x, y) < CUP_MOUTH or x * self._eye[0] + y * self._eye[1] < 0

    def _ring(self, radius: float, height: float) -> list[QPointF]:
        u, v, w = self._axes
        x, y, z = (self.pose[at] + height * w[at] for at in range(3))
        turned = ((radius * cos(angle), radius * sin(angle)) for angle in self._angles)
        return [
            QPointF(
                *project(x + a * u[0] + b * v[0], y + a * u[1] + b * v[1], z + a * u[2] + b * v[2])
            )
            for a, b in turned
        ]

    def paint_inside(self, painter: QPainter, style: TableStyle) -> None:
        if self._eye[2] < _TOP:
            return
        lining, mouth = QColor(style.lining), QPolygonF(self._lip)
        half = len(self._lip) // 2
        down = QLinearGradient(self._lip[0], self._lip[half])
        down.setStops([(0, lining), (0.3, lining.darker(165)), (1, lining.darker(520))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(down)
        painter.drawConvexPolygon(mouth)
        painter.setBrush(faded(lining.darker(700), 0.55))
        painter.drawPolygon(
            QPolygonF(self._ring(CUP_BASE - CUP_WALL, CUP_WALL - _TOP)).intersected(mouth)
        )
        # The wall that is nearer the lamp shades itself.
        box = mouth.boundingRect()
        across = QLinearGradient(box.left(), box.center().y(), box.right(), box.center().y())
        shares = ((0, 0.75), (0.45, 0.3), (0.8, 0.0), (1, 0.25))
        across.setStops([(at, faded(style.shadow, alpha)) for at, alpha in shares])
        painter.setBrush(across)
        painter.drawConvexPolygon(mouth)
        self._paint_lip(painter, style, self._lip)

    def paint_outside(self, painter: QPainter, style: TableStyle) -> None:
        if not self._near:
            return
        first, last = self._near[0], self._near[-1] + 1
        edge = [self._mouth[first], *self._base[first : last + 1], self._mouth[last]]
        dark = QColor(style.cup).darker(330)
        painter.setPen(QPen(dark, 2))
        painter.drawPolyline(edge)
        painter.setPen(Qt.PenStyle.NoPen)
        if self._eye[2] < -_TOP:
            painter.setBrush(dark)
            painter.drawConvexPolygon(self._base)
        # Smoothed edges would show as seams between the strips.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        hide = _hide(style, painter.deviceTransform().m11() > 1.3)
        for step in self._near:
            self._paint_strip(painter, step, hide)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_lip(painter, style, self._lip[first : last + 1])

    def _paint_strip(self, painter: QPainter, step: int, hide: QBrush) -> None:
        a, b = self._mouth[step : step + 2]
        d, c = self._base[step : step + 2]
        strip = QPolygonF([a, b, c, d])
        size = hide.textureImage().size()
        left, right = (size.width() * angle / (2 * pi) for angle in self._angles[step : step + 2])
        across, down = (b - a + c - d) / 2, (d - a + c - b) / 2
        u, v = across / (right - left), down / size.height()
        origin = (a + b) / 2 - u * (left + right) / 2
        hide.setTransform(QTransform(u.x(), u.y(), v.x(), v.y(), origin.x(), origin.y()))
        painter.setBrush(hide)
        painter.drawConvexPolygon(strip)
        square = QPointF(-down.y(), down.x()) / max(1e-6, hypot(down.x(), down.y()))
        start = (a + d) / 2
        shade = QLinearGradient(start, start + square * QPointF.dotProduct(square, across))
        shade.setColorAt(0, self._shade(self._angles[step]))
        shade.setColorAt(1, self._shade(self._angles[step + 1]))
        painter.setBrush(shade)
        painter.drawConvexPolygon(strip)

    def _shade(self, angle: float) -> QColor:
        """What the light lays over the hide: dusk away from the lamp, a sheen towards it."""
        x, y = cos(angle), sin(angle)
        facing = (x * self._eye[0] + y * self._eye[1]) / hypot(*self._eye[:2])
        lamp = (x * self._lamp[0] + y * self._lamp[1]) / max(0.4, hypot(*self._lamp[:2]))
        dusk = min(0.82, max(0.0, 0.5 - 0.42 * lamp - 0.36 * facing))
        sheen = 0.24 * min(1.0, max(0.0, (lamp + facing * 1.3) / self._brightest())) ** 14
        alpha = dusk + sheen - dusk * sheen
        light = sheen / max(alpha, 1e-6)
        return QColor.fromRgbF(light, light * 0.86, light * 0.68, alpha)

    def _brightest(self) -> float:
        eye, lamp = hypot(*self._eye[:2]) / 1.3, max(0.4, hypot(*self._lamp[:2]))
        return hypot(*(self._eye[at] / eye + self._lamp[at] / lamp for at in range(2)))

    def _paint_lip(self, painter: QPainter, style: TableStyle, points: list[QPointF]) -> None:
        path = QPainterPath()
        path.addPolygon(QPolygonF(points))
        leather = QColor(style.cup)
        lit = QLinearGradient(self.area.topLeft(), self.area.bottomRight())
        lit.setStops([(0.1, leather.lighter(185)), (0.8, leather)])
        for brush, width in ((QBrush(leather.darker(190)), 12.5), (QBrush(lit), 7.5)):
            painter.strokePath(path, QPen(brush, width, c=Qt.PenCapStyle.FlatCap))
