"""Paints a die: a ball at each corner, a rounded strip along each edge, and the flat faces."""

from math import atan2, cos, hypot, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QTransform

from khuligan_gui.scene.bodies import FACES, Pose, axes
from khuligan_gui.scene.camera import CENTRE, COS, FOCUS, LAMP, SIN, Vector, depth, project
from khuligan_gui.scene.faces import FLAT, paint_face
from khuligan_gui.scene.gleam import Gleam, gleam_of
from khuligan_gui.scene.measures import CORE, ROUNDING
from khuligan_gui.scene.skin import DiceStyle

_SIGNS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def die_area(pose: Pose) -> QRectF:
    """The part of the stage that a die covers, however it is turned."""
    x, y = project(*pose[:3])
    half = 0.83 * pose.size * FOCUS / depth(pose.y, pose.z)
    return QRectF(x - half, y - half, 2 * half, 2 * half)


def paint_posed_die(painter: QPainter, pose: Pose, style: DiceStyle, *, fine: bool = True) -> None:
    """A die is so small beside its distance that one ray from the camera serves for all of it."""
    if pose.size < 0.03:
        return
    x, y = project(*pose[:3])
    scale = pose.size * FOCUS / depth(pose.y, pose.z)
    right, down = (x - CENTRE[0]) / FOCUS, (y - CENTRE[1]) / FOCUS
    world = axes(pose.turn)
    seen = []
    for a, b, c in world:
        low, near = -(b * COS + c * SIN), c * COS - b * SIN
        seen.append((a + right * near, low + down * near, near - right * a - down * low))
    painter.save()
    painter.translate(x, y)
    painter.scale(scale, scale)
    painter.setPen(Qt.PenStyle.NoPen)
    pixel = 1 / painter.deviceTransform().m11()
    gleam = gleam_of(style)
    _corners(painter, seen, gleam, pixel)
    for axis in range(3):
        along, first, second = seen[axis], seen[axis - 2], seen[axis - 1]
        for one, other in _SIGNS:
            if first[2] * one > 0 or second[2] * other > 0:
                sides = _scaled(first, one), _scaled(second, other)
                _edge(painter, along, sides, gleam, pixel, 6 if fine else 3)
    base = painter.transform()
    for axis in range(3):
        way = 1 if seen[axis][2] > 0 else -1
        normal, u, v = _scaled(seen[axis], way), seen[axis - 2], seen[axis - 1]
        if normal[2] < 0.02:
            continue
        painter.setTransform(QTransform(*u[:2], *v[:2], normal[0] / 2, normal[1] / 2) * base)
        painter.setBrush(QColor(gleam.rgb(*normal)))
        painter.drawRect(FLAT)
        lamp = [
            sum(a * b for a, b in zip(world[at], LAMP, strict=True)) for at in (axis - 2, axis - 1)
        ]
        strength = 0.46 + 0.54 * min(1.0, max(0.0, world[axis][2] * way * 1.4))
        towards = QPointF(*lamp) / max(0.45, hypot(*lamp))
        paint_face(painter, FACES[axis][way < 0], style, towards, strength, fine=fine)
    painter.restore()


def _scaled(vector: Vector, by: float) -> Vector:
    return vector[0] * by, vector[1] * by, vector[2] * by


def _corners(painter: QPainter, seen: list[Vector], gleam: Gleam, pixel: float) -> None:
    ball = gleam.ball(2 * ROUNDING / pixel)
    brush, dot = QBrush(ball), 2 * ROUNDING / ball.width()
    # Each axis is taken towards the camera, so that the corner left out is the hidden one.
    a, b, c = (_scaled(axis, CORE if axis[2] > 0 else -CORE) for axis in seen)
    for i, (j, k) in [(i, pair) for i in (-1, 1) for pair in _SIGNS[::-1]][1:]:
        x, y = i * a[0] + j * b[0] + k * c[0], i * a[1] + j * b[1] + k * c[1]
        brush.setTransform(
            QTransform(dot * 1.06, 0, 0, dot * 1.06, x - ROUNDING * 1.06, y - ROUNDING * 1.06)
        )
        painter.setBrush(brush)
        painter.drawEllipse(QPointF(x, y), ROUNDING, ROUNDING)


def _edge(
    painter: QPainter,
    along: Vector,
    sides: tuple[Vector, Vector],
    gleam: Gleam,
    pixel: float,
    steps: int,
) -> None:
    length = hypot(along[0], along[1])
    if length < 0.03:
        return
    (ax, ay, az), (bx, by, bz) = sides
    # The strip runs from one face to the other, or to where it turns out of sight; it reaches
    # a little under a face, so that no seam shows.
    under = min(0.4, pixel / ROUNDING)
    front = atan2(bz, az)
    start, end = max(-under, front - pi / 2), min(pi / 2 + under, front + pi / 2)
    px, py = -along[1] / length, along[0] / length
    x, y = (ax + bx) * CORE, (ay + by) * CORE
    dx, dy = along[0] * CORE, along[1] * CORE
    gradient = QLinearGradient(
        x - px * ROUNDING, y - py * ROUNDING, x + px * ROUNDING, y + py * ROUNDING
    )
    near, far = [], []
    for step in range(steps + 1):
        angle = start + (end - start) * step / steps
        c, s = cos(angle), sin(angle)
        nx, ny = ax * c + bx * s, ay * c + by * s
        near.append(QPointF(x + nx * ROUNDING + dx, y + ny * ROUNDING + dy))
        far.append(QPointF(x + nx * ROUNDING - dx, y + ny * ROUNDING - dy))
        normal = (
            sides[0] if angle < 0 else sides[1] if angle > pi / 2 else (nx, ny, az * c + bz * s)
        )
        gradient.setColorAt(min(1.0, max(0.0, 0.5 + (nx * px + ny * py) / 2)), gleam.rgb(*normal))
    painter.setBrush(gradient)
    painter.drawConvexPolygon(near + far[::-1])
