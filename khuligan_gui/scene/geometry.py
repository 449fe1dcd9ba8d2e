"""The table's measures, in its own units: x to the right, y towards the player, z up."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from khuligan_gui.core.dice import DICE

FELT = QRectF(0, 0, 720, 500)
RIM = 15

HALF_EDGE = 36
ROUNDING = 10
# No part of a die is further than this from its centre, however it is turned.
REACH = (HALF_EDGE - ROUNDING) * math.sqrt(3) + ROUNDING
APART = 2 * REACH + 4

# Where thrown dice may lie.
FIELD = QRectF(8, 10, 530, 344)
CENTRES = FIELD.adjusted(REACH, REACH, -REACH, -REACH)
CUP = QPointF(624, 200)
MOUTH = QPointF(528, 196)
TRAY = QRectF(18, 386, 468, 100)
CAPTION = QRectF(TRAY.left() + 6, 357, 690, 26)

_SLOT = 90
_TRAY_SIZE = 0.92
_BANK_SIZE = 0.46


class Spot(NamedTuple):
    """Where a die lies at rest."""

    x: float
    y: float
    # In degrees.
    yaw: float = 0
    size: float = 1


def tray_spot(slot: int) -> Spot:
    centre = TRAY.center()
    return Spot(centre.x() + (slot - DICE // 2) * _SLOT, centre.y(), 0, _TRAY_SIZE)


def bank_spot(number: int) -> Spot:
    """Banked dice lie small beside the tray, five to a row."""
    row, column = divmod(number, DICE)
    return Spot(TRAY.right() + 36 + column * 40, TRAY.top() + 26 + row * 48, 0, _BANK_SIZE)


def row_spot(number: int, count: int) -> Spot:
    """Real dice are shown in a row, in the order that they are entered."""
    centre = FIELD.center()
    return Spot(centre.x() + 6 + (number - (count - 1) / 2) * 100, centre.y())


def is_clear(spot: Spot, taken: Sequence[Spot]) -> bool:
    # Dice that lie square to the table, as in a row, can lie closer than those at any angle.
    return all(
        math.dist(spot[:2], other[:2]) >= (APART if spot.yaw or other.yaw else 2.5 * HALF_EDGE)
        for other in taken
    )


def clear_spot(taken: Sequence[Spot], chance: random.Random) -> Spot:
    """Somewhere on the field for one more die. Four dice always leave room for a fifth."""
    while True:
        x = chance.uniform(CENTRES.left(), CENTRES.right())
        y = chance.uniform(CENTRES.top(), CENTRES.bottom())
        if is_clear(spot := Spot(x, y, chance.uniform(1, 359)), taken):
            return spot
