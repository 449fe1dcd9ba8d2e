"""What a die's flat faces bear. A face reaches from -0.5 to 0.5 each way."""

from functools import cache
from math import sin
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QRadialGradient

from khuligan_gui.scene.measures import CORE
from khuligan_gui.scene.pictures import faded
from khuligan_gui.scene.skin import DiceStyle

FLAT = QRectF(-CORE, -CORE, 2 * CORE, 2 * CORE)
_SLANT, _CROSS = ((-1, -1), (1, 1)), ((-1, 1), (1, -1))
_PIPS = {
    1: ((0, 0),),
    2: _SLANT,
    3: (*_SLANT, (0, 0)),
    4: (*_SLANT, *_CROSS),
    5: (*_SLANT, *_CROSS, (0, 0)),
    6: (*_SLANT, *_CROSS, (-1, 0), (1, 0)),
}


@cache
def _pips(face: int, style: DiceStyle) -> tuple[list[QPointF], float, QPainterPath]:
    radius = style.pip_radius * (1.55 if face == 1 else 1)
    across, down = (0.215, 0.25) if face == 6 else (0.23, 0.23)
    middles = [QPointF(x * across, y * down) for x, y in _PIPS[face]]
    path = QPainterPath()
    for middle in middles:
        path.addEllipse(middle, radius, radius)
    return middles, radius, path


@cache
def _grain(face: int) -> QPainterPath:
    chance, path = Random(face), QPainterPath()
    steps = [CORE * (step / 4 - 1) for step in range(9)]
    for line in range(8):
        middle, width = (
            (line - 3.5) * 0.088 + chance.uniform(-0.02, 0.02),
            chance.uniform(0.01, 0.03),
        )
        wave = [middle + 0.028 * sin(5 * x + face + line * 0.45) for x in steps]
        path.moveTo(steps[0], wave[0])
        for x, y in zip(steps, wave, strict=True):
            path.lineTo(x, y)
        for x, y in zip(steps[::-1], wave[::-1], strict=True):
            path.lineTo(x, y + width * (1 - (x / CORE) ** 2))
    return path


@cache
def _heart(style: DiceStyle) -> QBrush:
    glow = QColor(style.lit).lighter(135)
    gradient = QRadialGradient(0, 0, CORE)
    gradient.setStops([(0, faded(glow, style.clarity)), (1, faded(glow, 0))])
    return QBrush(gradient)


def paint_face(
    painter: QPainter, face: int, style: DiceStyle, lamp: QPointF, strength: float, *, fine: bool
) -> None:
    """`lamp` is the way to the lamp along the face. Faces other than the top have less strength."""
    opacity = painter.opacity()
    painter.setOpacity(opacity * strength)
    if style.clarity:
        painter.fillRect(FLAT, _heart(style))
    if style.grain:
        painter.fillPath(_grain(face), faded(style.unlit, style.grain * 1.3))
    middles, radius, path = _pips(face, style)
    ink = QColor(style.ace if face == 1 else style.pip)
    if strength > 0.7 and style.gloss:
        # A pip is a hollow: the lamp catches its far lip.
        painter.fillPath(
            path.translated(lamp * -0.016), QColor(255, 255, 255, 150 if ink.value() < 220 else 40)
        )
    painter.fillPath(path, ink)
    if fine and strength > 0.7 and style.gloss:
        painter.setPen(Qt.PenStyle.NoPen)
        for middle in middles:
            hollow = QRadialGradient(middle - lamp * radius * 0.4, radius * 1.4)
            hollow.setStops(
                [
                    (0, QColor(255, 255, 255, 70)),
                    (0.4, QColor(255, 255, 255, 0)),
                    (0.62, QColor(0, 0, 0, 0)),
                    (1, QColor(0, 0, 0, 120)),
                ]
            )
            painter.setBrush(hollow)
            painter.drawEllipse(middle, radius, radius)
    painter.setOpacity(opacity)
