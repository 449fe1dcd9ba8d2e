"""The tabletop under the lamp, on which everything else lies."""

from math import ceil

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from khuligan_gui.scene.pictures import picture
from khuligan_gui.scene.resizing import Resizing
from khuligan_gui.scene.skin import Skin, TableStyle


def tabletop(style: TableStyle, width: int, height: int) -> QImage:
    stretched, smoothly = (
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
    return picture(style, "top", height).scaled(width, height, stretched, smoothly)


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
