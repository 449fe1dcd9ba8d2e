"""What is written on the felt: the tray's caption, the invitation, and places for real dice."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from khuligan_gui.scene.felt import paint_empty_spot
from khuligan_gui.scene.geometry import CAPTION, FIELD, row_spot
from khuligan_gui.scene.spread import Spread


class Lettering(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self.spread = Spread()

    def set_spread(self, spread: Spread) -> None:
        old = self.spread
        is_reworded = (spread.caption, spread.title) != (old.caption, old.title)
        if is_reworded or spread.title or spread.awaited or old.awaited:
            self.prepareGeometryChange()
        self.spread = spread

    def boundingRect(self) -> QRectF:
        return CAPTION.united(FIELD) if self.spread.awaited or self.spread.title else CAPTION

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        spread = self.spread
        for number in range(len(spread.loose), spread.awaited):
            is_next = number == len(spread.loose)
            paint_empty_spot(painter, row_spot(number, spread.awaited), 255 if is_next else 110)
        font = QFont(painter.font())
        font.setPixelSize(18)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        painter.setFont(font)
        painter.setPen(QColor("#e4f3ea"))
        middle = Qt.TextElideMode.ElideMiddle
        caption = QFontMetricsF(font).elidedText(spread.caption, middle, CAPTION.width())
        painter.drawText(CAPTION, Qt.AlignmentFlag.AlignVCenter, caption)
        if spread.title:
            painter.drawText(
                FIELD.adjusted(0, 110, 0, 0), Qt.AlignmentFlag.AlignCenter, spread.invitation
            )
            font.setPixelSize(72)
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(QColor(255, 226, 160, 200))
            painter.drawText(
                FIELD.adjusted(0, 0, 0, -20), Qt.AlignmentFlag.AlignCenter, spread.title
            )
