"""The house: an opponent in each window, and the fire escape that climbs past them."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from khuligan_gui.core.people import Person
from khuligan_gui.core.yard import LADDER, Climb, Star
from khuligan_gui.i18n import _
from khuligan_gui.scene.portraits import Mood, paint_portrait
from khuligan_gui.scene.typefaces import Typeface, font
from khuligan_gui.ui.screens.yard import plan
from khuligan_gui.ui.screens.yard.scenery import paint_glow, paint_scenery, paints
from khuligan_gui.ui.widgets.awards import paint_lock, paint_star
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.keyboard import ENTER
from khuligan_gui.ui.widgets.measures import LEFT, draw_line, em, fill_round, outline_round, shaded
from khuligan_gui.ui.widgets.theme import colours, faded
from khuligan_gui.wording.yard import nickname, star_count

_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: 1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: -1,
    Qt.Key.Key_Left: -1,
}


def colour_of(character: str) -> int:
    return 1 + list(LADDER).index(character)


class House(QWidget):
    """One stop of Tab; the arrows go up and down it, and Enter knocks."""

    picked = Signal(str)
    knocked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.windows = {each: _Window(self, each, rung) for rung, each in enumerate(LADDER)}
        self._climb = Climb()
        self._climber: Person | None = None
        self._picture, self._painted_for = QPixmap(), object()
        for character, window in self.windows.items():
            window.clicked.connect(partial(self._click, character))

    def show_climb(self, climber: Person, climb: Climb, chosen: str) -> None:
        self._climber, self._climb = climber, climb
        for character, window in self.windows.items():
            window.show_climb(climb, character == chosen)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rung = next(window.rung for window in self.windows.values() if window.isChecked())
        if event.key() in _STEPS:
            self._click(list(LADDER)[max(0, min(plan.TOP_RUNG, rung + _STEPS[event.key()]))])
        elif event.key() in (*ENTER, Qt.Key.Key_Space) and not event.isAutoRepeat():
            self.knocked.emit()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        placing = plan.placing(self.size())
        for window in self.windows.values():
            window.setGeometry(placing.mapRect(plan.home(window.rung)).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        key = (self.size(), self.devicePixelRatioF(), colours(), self._climb.rung, self._climber)
        if key != self._painted_for:
            self._picture, self._painted_for = self._painted(), key
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _click(self, character: str, _checked: bool = False) -> None:
        self.picked.emit(character)
        self.windows[character].setFocus()

    def _painted(self) -> QPixmap:
        ratio, area, placing = (
            self.devicePixelRatioF(),
            QRectF(self.rect()),
            plan.placing(self.size()),
        )
        picture = QPixmap(self.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        frame, reached = QPainterPath(), self._climb.rung
        frame.addRoundedRect(area.adjusted(1, 1, -1, -1), em(self), em(self))
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.save()
            painter.setClipPath(frame)
            painter.setTransform(placing)
            paint_scenery(painter, placing.inverted()[0].mapRect(area), reached)
            for rung in range(reached + 1):
                paint_glow(painter, plan.home(rung).center(), 17, faded(paints().lamp, 0.3))
            if climber := self._climber:
                token = QRectF(0, 0, 8, 8)
                token.moveCenter(plan.landing(reached) - QPointF(plan.side_of(reached) * 4.8, 3.4))
                paint_glow(painter, token.center(), 7.5, paints().lamp)
                paint_portrait(painter, token, climber.portrait, climber.colour, Mood.EAGER)
            painter.restore()
            outline_round(painter, area, em(self), QPen(colours().line, 2))
        return picture


class _Window(Button):
    def __init__(self, house: House, character: str, rung: int) -> None:
        super().__init__(nickname(character))
        self.character, self.rung, self._climb = character, rung, Climb()
        self.setParent(house)
        self.setCheckable(True)

    def show_climb(self, climb: Climb, is_chosen: bool) -> None:
        self._climb = climb
        is_open, stars = climb.is_open(self.character), len(climb.stars_from(self.character))
        self.label(self.title, star_count(stars) if is_open else _("locked"))
        self.setChecked(is_chosen)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_chosen else Qt.FocusPolicy.NoFocus)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The house takes them."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.width() / plan.BALCONY_WIDTH
        rail = QRectF(self.rect())
        rail.setTop(rail.bottom() - plan.BALCONY_HEIGHT * unit)
        with QPainter(self) as painter:
            self._paint_window(painter, QRectF(8 * unit, 0.3 * unit, 17 * unit, rail.top()), unit)
            self._paint_balcony(painter, rail, unit)

    def _paint_window(self, painter: QPainter, frame: QRectF, unit: float) -> None:
        p, is_open = paints(), self._climb.is_open(self.character)
        glass = frame.adjusted(0.8 * unit, 0.8 * unit, -0.8 * unit, 0)
        if self.rung != plan.TOP_RUNG:
            fill_round(painter, frame, 1.6 * unit, p.trim)
            light = shaded(glass, p.lamp.lighter(110), p.lamp.darker(135))
            fill_round(painter, glass, unit, light if is_open else p.dark_glass)
        disc = glass.adjusted(0, 0.3 * unit, 0, -0.6 * unit)
        is_beaten = Star.WIN in self._climb.stars_from(self.character)
        is_keen = is_open and (self.isChecked() or self.underMouse())
        mood = Mood.SOUR if is_beaten and not is_keen else Mood.EAGER if is_keen else Mood.CALM
        painter.setOpacity(1 if is_open else 0.3)
        paint_portrait(painter, disc, self.character, colour_of(self.character), mood)
        painter.setOpacity(1)

    def _paint_balcony(self, painter: QPainter, rail: QRectF, unit: float) -> None:
        c, is_open = colours(), self._climb.is_open(self.character)
        fill_round(painter, rail, unit, c.card)
        edge = QPen(c.gold, 0.45 * unit) if self.isChecked() else QPen(c.line, 1)
        outline_round(painter, rail, unit, edge)
        name = rail.adjusted(1.4 * unit, 0, -(10 if is_open else 5.5) * unit, 0)
        lettering = font(Typeface.TEXT, round(2.5 * unit), 560)
        draw_line(painter, name, self.title, lettering, c.text if is_open else c.muted, LEFT)
        last = QPointF(rail.right() - 2.6 * unit, rail.center().y())
        if is_open:
            for number, star in enumerate(reversed(Star)):
                is_earned = star in self._climb.stars_from(self.character)
                paint_star(painter, last - QPointF(2.8 * unit * number, 0), 1.35 * unit, is_earned)
        else:
            paint_lock(painter, last, 2.4 * unit, c.muted)
        if self.hasFocus():
            outline_round(painter, self.rect(), unit, QPen(c.text, 2))
