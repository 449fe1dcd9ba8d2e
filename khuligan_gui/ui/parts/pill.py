"""The rounded button of the board: a title, and a small note under it."""

from enum import Enum, auto

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from khuligan_gui.scene.light import paint_star
from khuligan_gui.ui.parts.measures import (
    draw_line,
    em,
    fill_round,
    outline_round,
    sized,
    width_of,
)
from khuligan_gui.ui.theme import colours, mixed


class Tone(Enum):
    PLAIN = auto()
    # The thing to press now.
    MAIN = auto()
    # No face until the pointer is over it.
    QUIET = auto()
    # Out of use for the rest of the game.
    SPENT = auto()
    # Keeps the main colour even when it cannot be pressed.
    CHOSEN = auto()


class Pill(QAbstractButton):
    def __init__(self, scale: float = 0.85, height: float = 1.8, tone: Tone = Tone.PLAIN) -> None:
        super().__init__()
        self.tone, self.note, self.is_hinted = tone, "", False
        self._scale, self._height = scale, height
        # A click must not take the focus, or Space would press this button again.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def label(self, title: str, note: str = "", spoken: str = "") -> None:
        self.setText(title)
        self.setAccessibleName(spoken or title)
        if note != self.note:
            self.note = note
            self.update()

    def mark(self, tone: Tone, is_hinted: bool = False) -> None:
        if (tone, is_hinted) != (self.tone, self.is_hinted):
            self.tone, self.is_hinted = tone, is_hinted
            self.update()

    def sizeHint(self) -> QSize:
        width = width_of(self.text(), sized(self, self._scale, bold=True)) + em(self, 1.6)
        return QSize(int(width), em(self, self._height))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 2), em(self, self._height))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        face, ink, faint = self._colours()
        area, radius = QRectF(self.rect()), min(em(self, 0.65), self.height() / 3)
        inner = area.adjusted(em(self, 0.2), 0, -em(self, 0.2), 0)
        font = sized(self, self._scale, bold=self.tone is not Tone.QUIET)
        font.setStrikeOut(self.tone is Tone.SPENT)
        with QPainter(self) as painter:
            if face:
                fill_round(painter, area, radius, face)
            if self.note:
                split, small = area.height() * 0.6, sized(self, 0.8)
                under = QRectF(inner.x(), split, inner.width(), area.height() * 0.3)
                draw_line(painter, under, self.note, small, faint)
                inner = QRectF(inner.x(), area.height() * 0.1, inner.width(), split * 0.86)
            draw_line(painter, inner, self.text(), font, ink)
            if self.is_hinted:
                outline_round(painter, area, radius, QPen(colours().hint, em(self, 0.18)))
                corner = area.topRight() + QRectF(0, 0, -em(self, 0.7), em(self, 0.7)).bottomRight()
                paint_star(painter, corner, em(self, 0.48))
            if self.hasFocus():
                outline_round(painter, area, radius, QPen(colours().text, max(2, em(self, 0.16))))

    def _colours(self) -> tuple[QColor | None, QColor, QColor]:
        c = colours()
        if self.tone is Tone.CHOSEN or (self.tone is Tone.MAIN and self.isEnabled()):
            face, ink, faint = c.accent, c.on_accent, c.on_accent
        elif not self.isEnabled():
            dim = mixed(c.window, c.muted, 0.5) if self.tone is not Tone.PLAIN else c.muted
            share = 0.22 if self.tone is Tone.SPENT else 0.5
            return None if self.tone is Tone.QUIET else mixed(c.window, c.button, share), dim, dim
        elif self.tone is Tone.QUIET and not self.isChecked() and not self.underMouse():
            return None, c.muted, c.muted
        else:
            face, ink, faint = c.button, c.text, c.text
        if self.isEnabled() and (self.isDown() or self.underMouse()):
            face = face.darker(112) if self.isDown() else face.lighter(108)
        return face, ink, faint
