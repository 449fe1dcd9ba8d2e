"""The colour of a die's surface, from the way that it faces the camera."""

from array import array
from functools import cache
from math import hypot, sqrt

from PySide6.QtGui import QColor, QImage

from khuligan_gui.scene.camera import COS, LAMP, SIN
from khuligan_gui.scene.skin import DiceStyle

# The way to the lamp as the camera sees it: right, down the picture, and towards the camera.
LIGHT = (LAMP[0], -(LAMP[1] * COS + LAMP[2] * SIN), LAMP[2] * COS - LAMP[1] * SIN)
_LENGTH = hypot(LIGHT[0], LIGHT[1], LIGHT[2] + 1)
# The lamp is mirrored a little off the true angle, or the tops of resting dice would glare.
_GLINT = (LIGHT[0] / _LENGTH - 0.27, LIGHT[1] / _LENGTH + 0.1, 0.842)
_STEPS = 128


class Gleam:
    """Shades a die, and holds the picture of a ball of the same stuff, for its corners."""

    def __init__(self, style: DiceStyle) -> None:
        self._gloss = style.gloss
        lit, unlit = QColor(style.lit), QColor(style.unlit)
        ends = [(c.red(), c.green(), c.blue()) for c in (unlit, lit)]
        self._ramp = [
            [dark + (light - dark) * step / _STEPS for dark, light in zip(*ends, strict=True)]
            for step in range(_STEPS + 1)
        ]
        self._balls: dict[int, QImage] = {}

    def rgb(self, x: float, y: float, z: float) -> int:
        lamp = x * LIGHT[0] + y * LIGHT[1] + z * LIGHT[2]
        # The lamp's light wraps round a little, and the room fills in from the front.
        light = 0.1 + 0.27 * z + (0.62 * (lamp + 0.25) if lamp > -0.25 else 0)
        red, green, blue = self._ramp[int(min(1.0, max(0.0, light)) * _STEPS)]
        glint = x * _GLINT[0] + y * _GLINT[1] + z * _GLINT[2]
        if glint > 0.7:
            white = min(1.0, self._gloss * (0.85 * glint**70 + 0.1 * glint**12))
            red += (255 - red) * white
            green += (252 - green) * white
            blue += (244 - blue) * white
        return 0xFF000000 | int(red) << 16 | int(green) << 8 | int(blue)

    def ball(self, pixels: float) -> QImage:
        side = 16 if pixels < 24 else 36
        if side not in self._balls:
            places = [(2 * step + 1) / side - 1 for step in range(side)]
            colours = array("I", (self._at(x, y) for y in places for x in places))
            image = QImage(colours.tobytes(), side, side, QImage.Format.Format_RGB32)
            self._balls[side] = image.copy()
        return self._balls[side]

    def _at(self, x: float, y: float) -> int:
        far = max(1.0, hypot(x, y))
        return self.rgb(x / far, y / far, sqrt(max(0.0, 1 - x * x - y * y)))


@cache
def gleam_of(style: DiceStyle) -> Gleam:
    return Gleam(style)
