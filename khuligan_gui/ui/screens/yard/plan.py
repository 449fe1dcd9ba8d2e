"""Where things are in the yard: 100 units high, with x counted from the fire escape."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QTransform

from khuligan_gui.core.yard import LADDER

GROUND = 94.5
RISE = 9.7
# From the middle to a balcony's near end, and to the house's corner.
NEAR, CORNER = 9.0, 45.0
BALCONY_WIDTH, BALCONY_HEIGHT, WINDOW_HEIGHT = 33.0, 5.2, 13.2
TOP_RUNG = len(LADDER) - 1


def placing(size: QSize) -> QTransform:
    unit = min(size.height(), size.width()) / 100
    return QTransform(unit, 0, 0, unit, size.width() / 2, size.height() - 100 * unit)


def side_of(rung: int) -> int:
    return 1 if rung % 2 else -1


def landing(rung: int) -> QPointF:
    """Where the stairs meet that rung's balcony."""
    return QPointF(side_of(rung) * NEAR, GROUND - rung * RISE)


def balcony(rung: int) -> QRectF:
    foot = landing(rung)
    left = foot.x() - BALCONY_WIDTH * (side_of(rung) < 0)
    return QRectF(left, foot.y() - BALCONY_HEIGHT, BALCONY_WIDTH, BALCONY_HEIGHT)


def home(rung: int) -> QRectF:
    """The balcony and the window over it."""
    return balcony(rung).adjusted(0, -WINDOW_HEIGHT, 0, 0)
