"""The board laid out for study: a smaller tray, a card under it, and a tall one beside it."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from khuligan_gui.control.turn import Turn
from khuligan_gui.i18n import _
from khuligan_gui.ui.board.arrangement import Arrangement, Wants
from khuligan_gui.ui.board.board import Board
from khuligan_gui.ui.shell.navigator import Navigator, Screen
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.glyphs import BACK
from khuligan_gui.ui.widgets.measures import em
from khuligan_gui.ui.widgets.panels import row


class _Places(NamedTuple):
    back: QRect
    plaques: QRect
    tray: QRect
    prompt: QRect
    under: QRect
    beside: QRect


class Desk(Screen):
    """A screen on the board, with a way back. `furnish` gives it its two panels.

    The scoresheet is the screen's to place, unless the game has no tray: then it lies there.
    """

    def __init__(self, navigator: Navigator, board: Board, title: str) -> None:
        super().__init__()
        self.navigator, self.board = navigator, board
        self.back = Button(_("Back"), navigator.back, glyph=BACK)
        self._panels: tuple[QWidget, ...] = ()
        self._under_ems = (0.0, 0.0)
        self.setAccessibleName(title)
        board.setParent(self)
        board.shown.setParent(self)
        board.arranged = self._arranged
        board.buttons.setGeometry(QRect())
        board.show_turn(board.turn)

    def furnish(self, under: QWidget, beside: QWidget, under_ems: tuple[float, float]) -> None:
        """`under_ems` is the least and the greatest height of the panel under the tray."""
        self._panels, self._under_ems = (under, beside), under_ems
        for part in (*self._panels, self.back):
            part.setParent(self)

    def show_turn(self, turn: Turn) -> None:
        """Of any position. The announcer hears first, so that it tells of the new one."""
        self.board.announcer.show_turn(turn)
        self.board.shown.show(turn.game)
        self.board.show_turn(turn)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._place()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif not event.isAutoRepeat():
            self.navigator.back()

    def _place(self) -> None:
        places = self._places(self.size(), em(self))
        self.board.setGeometry(self.rect())
        self.back.setGeometry(places.back)
        for panel, place in zip(self._panels, (places.under, places.beside), strict=False):
            panel.setGeometry(place)

    def _arranged(self, size: QSize, unit: int, wants: Wants) -> Arrangement:
        places, none = self._places(size, unit), QRect()
        has_tray = wants.has_bots or not wants.is_scorepad
        tray, paper = (places.tray, none) if has_tray else (none, places.tray)
        return Arrangement(places.plaques, tray, paper, none, places.prompt, none, none, none)

    def _places(self, size: QSize, unit: int) -> _Places:
        width, height = size.width() / unit, size.height() / unit

        def rect(left: float, top: float, right: float, bottom: float) -> QRect:
            return QRect(*(round(n * unit) for n in (left, top, right - left, bottom - top)))

        edge, gap, plaques = (0.7, 0.5, 4.0) if height < 44 else (1.2, 0.8, 4.8)
        right, foot, top = width - edge, height - edge * 0.8, edge * 0.7 + plaques
        split = right - min(max(28, width * 0.41), width * 0.47, 38)
        least, most = self._under_ems
        under = foot - max(least, min(most, height * 0.32))
        prompt, middle = under - 3.3 - gap / 2, top - plaques / 2
        return _Places(
            rect(edge, middle - 1.25, edge + 6.2, middle + 1.25),
            rect(edge + 6.2 + gap, edge * 0.7, right, top),
            rect(edge, top + gap / 2, split - gap, prompt),
            rect(edge, prompt, split - gap, under - gap / 2),
            rect(edge, under, split - gap, foot),
            rect(split, top + gap, right, foot),
        )


def button_row(*shares: tuple[Button, int]) -> QWidget:
    """The buttons divide its width by their shares, whatever their titles."""
    for button, _share in shares:
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return row(*shares, gap=0.4)
