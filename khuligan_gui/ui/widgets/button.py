"""The game's button: a title, and a small note under it."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from khuligan_gui.ui.widgets.glyphs import STAR, Outline, fill_glyph, stroke_glyph
from khuligan_gui.ui.widgets.keyboard import ENTER, is_pad_digit
from khuligan_gui.ui.widgets.measures import (
    draw_line,
    em,
    fill_round,
    outline_round,
    shaded,
    sized,
    width_of,
)
from khuligan_gui.ui.widgets.theme import colours, faded, mixed


class Tone(Enum):
    PLAIN = auto()
    # The thing to press now.
    MAIN = auto()
    # No face until the pointer is over it, or it is checked.
    QUIET = auto()


class Button(QAbstractButton):
    """`scale` is the size of its title and `height` its own, in ems. Enter presses it too."""

    def __init__(
        self,
        title: str = "",
        act: Callable[[], object] | None = None,
        tone: Tone = Tone.PLAIN,
        *,
        scale: float = 1,
        height: float = 2.5,
        glyph: Outline | None = None,
    ) -> None:
        super().__init__()
        self.title, self.note, self.tone, self.is_hinted = "", "", tone, False
        self._scale, self._height, self._glyph = scale, height, glyph
        # A click must not take the focus, or Space would press this button again.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.label(title)
        if act:
            self.clicked.connect(lambda: act())

    def follow(self, action: QAction) -> "Button":
        """Stand for the action: take its short title and its state, and trigger it."""
        self._action = action
        action.changed.connect(self._copy_action)
        self.clicked.connect(action.trigger)
        self._copy_action()
        return self

    def _copy_action(self) -> None:
        self.label(self._action.iconText())
        self.setEnabled(self._action.isEnabled())

    def label(self, title: str, note: str = "", spoken: str = "") -> None:
        # A single "&" would make a shortcut of the letter after it.
        self.setText(title.replace("&", "&&"))
        self.setAccessibleName(spoken or (f"{title}, {note}" if note else title))
        if (title, note) != (self.title, self.note):
            self.title, self.note = title, note
            self.updateGeometry()
            self.update()

    def mark(self, tone: Tone, is_hinted: bool = False) -> None:
        if (tone, is_hinted) != (self.tone, self.is_hinted):
            self.tone, self.is_hinted = tone, is_hinted
            self.update()

    def sizeHint(self) -> QSize:
        title = width_of(self.title, sized(self, self._scale, bold=True))
        words = max(title + self._glyph_room(), width_of(self.note, sized(self, 0.85)))
        height = em(self, self._height)
        return QSize(int(words) + em(self, 2) if self.title else height, height)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 2), em(self, self._height))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_pad_digit(event):
            event.ignore()
        elif event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        radius = min(em(self, 1.15), area.height() / 2, self._roundest())
        with QPainter(self) as painter:
            face, ink = self._paint_face(painter, area, radius)
            self.paint_content(painter, face.adjusted(em(self, 0.4), 0, -em(self, 0.4), 0), ink)
            if self.is_hinted:
                outline_round(painter, area, radius, QPen(colours().hint, em(self, 0.18)))
                corner = area.topRight() + QPointF(-1, 1) * em(self, 0.85)
                fill_glyph(
                    painter, STAR, corner, em(self, 0.5), ink if self._is_lit else colours().hint
                )
            if self.hasFocus():
                outline_round(painter, area, radius, QPen(colours().text, max(2, em(self, 0.16))))

    def paint_content(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        """What stands on the face. A subclass may paint something else."""
        font = sized(self, self._scale, bold=self._is_lit or self.isChecked() or self._scale > 1)
        if self.note:
            small, unit = sized(self, 0.85), em(self)
            top = area.center().y() - (self._scale * 1.25 + 1.15) * unit / 2
            area = QRectF(area.x(), top, area.width(), self._scale * 1.25 * unit)
            under = QRectF(area.x(), area.bottom(), area.width(), 1.15 * unit)
            is_dimmer = self.isEnabled() and not self._is_lit
            draw_line(painter, under, self.note, small, colours().muted if is_dimmer else ink)
        if self._glyph:
            room, words = self._glyph_room(), width_of(self.title, font)
            x = max(area.x() + room / 2, area.center().x() - words / 2)
            centre = QPointF(x - room / 6 * bool(self.title), area.center().y())
            stroke_glyph(painter, self._glyph, centre, em(self, 0.45 * self._scale), ink)
            area = area.adjusted(room, 0, 0, 0)
        draw_line(painter, area, self.title, font, ink)

    @property
    def _is_lit(self) -> bool:
        is_chosen = self.isChecked() and self.tone is Tone.PLAIN
        return self.isEnabled() and (self.tone is Tone.MAIN or is_chosen)

    def _roundest(self) -> float:
        """An upright button needs its corners for what it says."""
        return self.width() / 6 if self.note else self.width() / 2

    def _glyph_room(self) -> int:
        return em(self, self._scale) if self._glyph else 0

    def _paint_face(self, painter: QPainter, area: QRectF, radius: float) -> tuple[QRectF, QColor]:
        c, is_touched = colours(), self.isEnabled() and self.underMouse()
        if self._is_lit:
            lip = min(em(self, 0.35), area.height() * 0.08) * (self.tone is Tone.MAIN)
            fill_round(painter, area.adjusted(0, lip, 0, 0), radius, c.accent.darker(215))
            face = area.adjusted(0, 0, 0, -lip).translated(0, lip * 0.7 * self.isDown())
            gold = c.accent.lighter(108) if is_touched else c.accent
            fill_round(painter, face, radius, shaded(face, gold.lighter(120), gold.darker(104)))
            return face, c.on_accent
        ink = c.text if self.isEnabled() else mixed(c.card, c.muted, 0.62)
        if self.tone is Tone.QUIET and not (is_touched or self.isChecked()):
            return area, c.muted if self.isEnabled() else ink
        top = mixed(c.button, c.text, 0.08) if is_touched and not self.isDown() else c.button
        if self.isEnabled():
            fill_round(painter, area, radius, shaded(area, top, mixed(top, c.card, 0.6)))
        else:
            fill_round(painter, area, radius, faded(c.card, 0.75))
        edge = c.gold if self.isChecked() else c.line if self.isEnabled() else faded(c.line, 0.45)
        outline_round(painter, area, radius, QPen(edge, max(1, em(self, 0.07))))
        return area, ink
