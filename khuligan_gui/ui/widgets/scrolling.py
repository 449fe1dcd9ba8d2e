"""Slim scroll bars, and an area that scrolls only when its content does not fit."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QFrame,
    QScrollArea,
    QScrollBar,
    QStyle,
    QStyleOptionSlider,
    QWidget,
)

from khuligan_gui.ui.widgets.measures import em, fill_round
from khuligan_gui.ui.widgets.theme import colours, mixed


class _Bar(QScrollBar):
    def __init__(self, orientation: Qt.Orientation) -> None:
        super().__init__(orientation)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 0.9), em(self, 0.9))

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionSlider()
        self.initStyleOption(option)
        handle = self.style().subControlRect(
            QStyle.ComplexControl.CC_ScrollBar, option, QStyle.SubControl.SC_ScrollBarSlider, self
        )
        inset = em(self) / 4
        area = QRectF(handle).adjusted(inset, inset, -inset, -inset)
        short = max(0, 6 * inset - max(area.width(), area.height())) / 2
        is_upright = self.orientation() is Qt.Orientation.Vertical
        across, down = (0, short) if is_upright else (short, 0)
        area.adjust(-across, -down, across, down)
        with QPainter(self) as painter:
            fill_round(painter, area, inset, mixed(colours().card, colours().muted, 0.55))


def dress_scroll_bars(area: QAbstractScrollArea) -> None:
    """Also lets the card under it show through."""
    area.setHorizontalScrollBar(_Bar(Qt.Orientation.Horizontal))
    area.setVerticalScrollBar(_Bar(Qt.Orientation.Vertical))
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.viewport().setAutoFillBackground(False)


class Scroller(QScrollArea):
    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        dress_scroll_bars(self)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        content.setAutoFillBackground(False)
