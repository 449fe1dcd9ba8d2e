"""A solid, rounded, shaded die: a cube turned in space and projected without perspective."""

import math
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QQuaternion,
    QTransform,
    QVector3D,
)
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from khuligan_gui.scene.geometry import HALF_EDGE, REACH, ROUNDING, Spot
from khuligan_gui.scene.light import HINT, paint_shadow, paint_star
from khuligan_gui.scene.pips import INK, RED, pips
from khuligan_gui.scene.pose import NORMALS, Pose, resting

# The player leans over the table: enough to see a die's sides, too little to mistake its top.
_LEAN = QQuaternion.fromAxisAndAngle(1, 0, 0, 20)
_LIGHT = QVector3D(-0.36, -0.5, 0.79)
_LIFT = 0.55
_AXES = (QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1))
# For each face: its axis, which way along it, and the two axes that lie in it.
_FACES = [
    (face, axis, sign, (axis + 1) % 3, (axis + 2) % 3)
    for face, normal in NORMALS.items()
    for axis in range(3)
    if (sign := QVector3D.dotProduct(normal, _AXES[axis]))
]
_CORE = HALF_EDGE - ROUNDING


def _rounded_square(half: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), radius, radius)
    return path


# A face is laid on in steps, each higher and smaller, which rounds its edges off.
_BEVEL = [
    ((_CORE + ROUNDING * math.sin(angle)), _rounded_square(half, radius), alpha)
    for angle, radius, alpha in ((0.72, 0.3, 120), (1.02, 0.28, 150), (1.4, 0.26, 255))
    for half in [(_CORE + ROUNDING * math.cos(angle)) / HALF_EDGE]
]


def _body_brush() -> QBrush:
    gradient = QLinearGradient(-30, -46, 30, 46)
    gradient.setStops([(0, QColor("#efe8d4")), (0.5, QColor("#d9d0b8")), (1, QColor("#8f8670"))])
    return QBrush(gradient)


_BODY = _body_brush()


class Lies(Enum):
    LOOSE = auto()
    ASIDE = auto()
    BANKED = auto()


class Die(QGraphicsItem):
    def __init__(self, face: int, spot: Spot) -> None:
        super().__init__()
        self.face = face
        self.lies = Lies.LOOSE
        # Where it lies or is sliding to, and where it last lay on the field.
        self.spot = self.home = spot
        self.outline: QColor | None = None
        self.is_hinted = False
        self.pose = resting(face, spot)
        self._move()

    def set_pose(self, pose: Pose) -> None:
        if pose != self.pose:
            self.pose = pose
            self._move()

    def set_outline(self, outline: QColor | None) -> None:
        if outline != self.outline:
            self.outline = outline
            self.update()

    def _move(self) -> None:
        pose = self.pose
        self.setPos(pose.x, pose.y)
        self.setScale(pose.size)
        # Nearer and higher dice cover the others; shadows fall to the right.
        self.setZValue(pose.y + pose.x / 100 + 8 * pose.z)
        self.update()

    def boundingRect(self) -> QRectF:
        return QRectF(-REACH - 14, -REACH - 36, 2 * REACH + 52, 2 * REACH + 72)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        z = self.pose.z
        paint_shadow(painter, QPointF(9 + z * 0.3, 15 + z * 0.2), 58, 54, 1 - z / 90)
        painter.translate(0, -z * _LIFT)
        paint_cube(painter, self.pose.turn, HINT if self.is_hinted else self.outline)
        if self.is_hinted:
            paint_star(painter, QPointF(HALF_EDGE + 2, -HALF_EDGE - 6), 15)


def paint_cube(painter: QPainter, turn: QQuaternion, outline: QColor | None = None) -> None:
    seen = _LEAN * turn
    axes = [seen.rotatedVector(axis) for axis in _AXES]
    flat = [(axis.x(), axis.y()) for axis in axes]
    if outline:
        painter.fillPath(_silhouette(flat, ROUNDING + 4), outline)
    painter.fillPath(_silhouette(flat, ROUNDING), _BODY)
    base = painter.transform()
    for face, axis, sign, u, v in _FACES:
        facing = sign * axes[axis].z()
        if facing < 0.03:
            continue
        lit = max(0.0, sign * QVector3D.dotProduct(axes[axis], _LIGHT))
        colour = _ivory(lit)
        (nx, ny), (ux, uy), (vx, vy) = flat[axis], flat[u], flat[v]
        plane = (ux * HALF_EDGE, uy * HALF_EDGE, vx * HALF_EDGE, vy * HALF_EDGE)
        for height, shape, alpha in _BEVEL:
            painter.setTransform(QTransform(*plane, sign * nx * height, sign * ny * height) * base)
            colour.setAlpha(alpha)
            painter.fillPath(shape, colour)
        ink = QColor(RED if face == 1 else INK)
        # Pips on the sides are faint, so that only the top is read.
        ink.setAlphaF(min(1, 0.3 + facing))
        painter.fillPath(pips(face), ink)
        if facing > 0.6:
            painter.fillPath(pips(face, 0.34, 0.36), QColor(255, 255, 255, 58))
    painter.setTransform(base)


def _ivory(lit: float) -> QColor:
    shade = min(1.0, 0.66 + 0.38 * lit)
    return QColor.fromRgbF(shade, shade * (0.95 + 0.035 * lit), shade * (0.86 + 0.085 * lit))


def _silhouette(flat: list[tuple[float, float]], radius: float) -> QPainterPath:
    """The hexagon that the inner cube casts, grown by the radius."""
    edges = [(x * sign, y * sign) for x, y in flat for sign in (_CORE, -_CORE)]
    edges.sort(key=lambda edge: math.atan2(edge[1], edge[0]))
    headings = [math.degrees(math.atan2(y, x)) for x, y in edges]
    x, y = (-sum(edge[axis] for edge in edges[:3]) for axis in (0, 1))
    path = QPainterPath()
    for number, (dx, dy) in enumerate(edges):
        corner = QRectF(x - radius, y - radius, 2 * radius, 2 * radius)
        start = 90 - headings[number - 1]
        if not number:
            path.arcMoveTo(corner, start)
        path.arcTo(corner, start, -((headings[number] - headings[number - 1]) % 360))
        x, y = x + 2 * dx, y + 2 * dy
    path.closeSubpath()
    return path
