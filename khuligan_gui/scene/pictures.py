"""The pictures that `resources/make/tables.py` made, and blank ones to paint on."""

from contextlib import suppress
from math import ceil
from threading import Thread

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QPixmap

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


class _Reading(Thread):
    """Qt lets go of the interpreter's lock while it decodes a picture."""

    def __init__(self, file: str) -> None:
        super().__init__()
        self._reader, self.image = QImageReader(file), QImage()

    def run(self) -> None:
        self.image = self._reader.read()


_ahead: dict[str, _Reading] = {}


def read_ahead(style: TableStyle, heights: dict[str, float]) -> None:
    """Has other cores decode these parts, in place of any that were never asked for."""
    _ahead.clear()
    for part, height in heights.items():
        reading = _Reading(file := _file(style, part, height))
        # With no thread to be had, the picture is read when it is wanted.
        with suppress(RuntimeError):
            reading.start()
            _ahead[file] = reading


def _file(style: TableStyle, part: str, height: float) -> str:
    small, large = SIZES[part]
    width = (small if height <= small[1] * 1.1 else large)[0]
    return str(asset("tables", f"{style.key}-{part}-{width}.jpg"))


def picture(style: TableStyle, part: str, height: float) -> QImage:
    """The smaller picture if it is sharp enough at this height in pixels, else the larger."""
    if reading := _ahead.pop(file := _file(style, part, height), None):
        reading.join()
    image = reading.image if reading else QImage(file)
    if image.isNull():
        # A damaged installation can still be played.
        image = QImage(*SIZES[part][0], QImage.Format.Format_RGB32)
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
