"""The tabletop under the lamp, on which everything else lies."""

from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from khuligan_gui.scene.pictures import picture, read_ahead
from khuligan_gui.scene.resizing import Resizing
from khuligan_gui.scene.skin import Skin, TableStyle

# About how much of the window's height the tray takes.
_TRAY_SHARE = 0.55


def tabletop(style: TableStyle, width: int, height: int) -> QImage:
    top = picture(style, "top", height)
    if height < top.height() / 1.8:
        # A painter is quicker, but would skip pixels.
        stretched = Qt.AspectRatioMode.IgnoreAspectRatio
        return top.scaled(width, height, stretched, Qt.TransformationMode.SmoothTransformation)
    fitted = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(fitted) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(fitted.rect(), top)
    return fitted


class Room(QWidget):
    """Paints the table from edge to edge. The screens are its transparent descendants."""

    # It has been painted for the first time: now is the time for what could wait.
    appeared = Signal()

    def __init__(self, skin: Skin, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.skin = skin
        self._top = QPixmap()
        self._painted: tuple[TableStyle, int, int, float] | None = None
        self._resizing = Resizing(self)

    @property
    def has_appeared(self) -> bool:
        return self._painted is not None

    def prepare(self, height: int) -> None:
        """Begins to read the pictures that a window of this height will first show."""
        pixels = height * self.devicePixelRatioF()
        read_ahead(self.skin.table, {"top": pixels, "tray": pixels * _TRAY_SHARE})

    def set_skin(self, skin: Skin) -> None:
        self.skin = skin
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        wanted = (self.skin.table, ceil(self.width() * ratio), ceil(self.height() * ratio), ratio)
        if self._painted is None:
            self.appeared.emit()
        elif wanted != self._painted and self._resizing.goes_on():
            with QPainter(self) as painter:
                painter.drawPixmap(self.rect(), self._top)
            return
        if wanted != self._painted:
            self._painted = wanted
            self._top = QPixmap.fromImage(tabletop(*wanted[:3]))
            self._top.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._top)
