"""A round portrait for each player."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from khuligan_gui.i18n import _
from khuligan_gui.scene.portraits.colours import person_colour
from khuligan_gui.scene.portraits.mood import Mood

__all__ = ["ANIMALS", "FACES", "Mood", "paint_portrait", "portrait", "portrait_name"]

FACES = 36
ANIMALS = 12


def portrait(
    key: int | str, colour: int, pixels: int, ratio: float = 1, mood: Mood = Mood.CALM
) -> QPixmap:
    side = max(1, round(pixels * ratio))
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_portrait(painter, QRectF(0, 0, side, side), key, colour, mood)
    picture.setDevicePixelRatio(ratio)
    return picture


def paint_portrait(
    painter: QPainter, box: QRectF, key: int | str, colour: int, mood: Mood = Mood.CALM
) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(person_colour(colour))
    painter.drawEllipse(box)
    painter.setBrush(QColor("#f3c9a2"))
    painter.drawEllipse(box.center(), box.width() * 0.25, box.height() * 0.3)
    painter.restore()


def portrait_name(key: int | str) -> str:
    return _("Portrait")
