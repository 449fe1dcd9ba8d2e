"""Panels: a rounded card, one with pages, and a sheet that grows with its window."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from khuligan_gui.ui.parts.measures import em, fill_round
from khuligan_gui.ui.parts.pill import Pill, Tone
from khuligan_gui.ui.theme import colours


class Panel(QWidget):
    """Its margin and its gaps are in ems."""

    def __init__(self, layout: QBoxLayout, margin: float = 0, gap: float = 0.5) -> None:
        super().__init__()
        self.box, self._margin, self._gap = layout, margin, gap
        self.setLayout(layout)
        self._space()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._space()
        super().changeEvent(event)

    def _space(self) -> None:
        self.box.setContentsMargins(*[em(self, self._margin)] * 4)
        self.box.setSpacing(em(self, self._gap))


def row(*widgets: QWidget, gap: float = 0.5) -> Panel:
    panel = Panel(QHBoxLayout(), gap=gap)
    for widget in widgets:
        panel.box.addWidget(widget)
    return panel


def column(*widgets: QWidget, gap: float = 0.5) -> Panel:
    panel = Panel(QVBoxLayout(), gap=gap)
    for widget in widgets:
        panel.box.addWidget(widget)
    return panel


class Card(Panel):
    def __init__(self, *widgets: QWidget, margin: float = 0.55) -> None:
        super().__init__(QVBoxLayout(), margin, gap=0.25)
        for widget in widgets:
            self.box.addWidget(widget)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill_round(painter, self.rect(), em(self, 0.8), colours().card)


class Pages(Card):
    """A card with a row of tabs."""

    def __init__(self, *pages: QWidget) -> None:
        self.tabs = {page: Pill(0.82, 1.55, Tone.QUIET) for page in pages}
        self._stack = QStackedWidget()
        tabs = row(*self.tabs.values(), gap=0.2)
        tabs.box.addStretch()
        super().__init__(tabs, self._stack)
        for page, tab in self.tabs.items():
            self._stack.addWidget(page)
            tab.setCheckable(True)
            tab.clicked.connect(partial(self._click, page))
        self.turn_to(pages[0])

    @property
    def page(self) -> QWidget | None:
        return self._stack.currentWidget()

    def turn_to(self, page: QWidget) -> None:
        self._stack.setCurrentWidget(page)
        for each, tab in self.tabs.items():
            tab.setChecked(each is page)

    def _click(self, page: QWidget, _checked: bool = False) -> None:
        self.turn_to(page)


class Growing(Panel):
    """Sets its font from its size; everything in it is measured in that font."""

    def __init__(self) -> None:
        super().__init__(QVBoxLayout(), margin=0.8, gap=0.45)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = min(self.width() / 62, self.height() / 41)
        # Text grows more slowly than the window, which leaves the extra room to the table.
        size = max(8, round(min(fitting, 3.2 + fitting * 0.74)))
        if size != self.font().pixelSize():
            font = self.font()
            font.setPixelSize(size)
            self.setFont(font)
        super().resizeEvent(event)
