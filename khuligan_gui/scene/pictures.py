"""The pictures that `resources/make/tables.py` made, and blank ones to paint on."""

from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from khuligan_gui.assets import asset
from khuligan_gui.scene.skin import TableStyle

# A small window reads the small picture, and so starts sooner. The tabletop's grain runs
# across, which is why it needs more rows than columns.
SIZES = {
    "top": ((1000, 1000), (2000, 2160)),
    "tray": ((1100, 627), (2400, 1368)),
    "cup": ((640, 240), (1280, 480)),
    "mouth": ((280, 280), (640, 640)),
}
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


def picture(style: TableStyle, part: str, height: float) -> QImage:
    """The smaller picture if it is sharp enough at this height in pixels, else the larger."""
    small, large = SIZES[part]
    width = (small if height <= small[1] * 1.1 else large)[0]
    image = QImage(str(asset("tables", f"{style.key}-{part}-{width}.jpg")))
    if image.isNull():
        # A damaged installation can still be played.
        image = QImage(*small, QImage.Format.Format_RGB32)
        image.fill(QColor({"top": style.ground, "tray": style.felt}.get(part, style.cup)))
    return image


def blank(width: float, height: float, ratio: float = 1.0) -> QPixmap:
    pixmap = QPixmap(max(1, ceil(width * ratio)), max(1, ceil(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def faded(colour: str | QColor, alpha: float) -> QColor:
    found = QColor(colour)
    found.setAlphaF(min(1.0, max(0.0, alpha)))
    return found
