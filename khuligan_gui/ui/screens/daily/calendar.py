"""A month of daily games."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QLocale, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from khuligan_gui.core.daily import Day
from khuligan_gui.i18n import _
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.glyphs import BACK, ONWARD
from khuligan_gui.ui.widgets.measures import (
    CENTRE,
    draw_line,
    em,
    fill_round,
    outline_round,
    shaded,
    sized,
)
from khuligan_gui.ui.widgets.panels import Card, row
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.ui.widgets.theme import colours, faded
from khuligan_gui.wording import terms

_WEEK, _WEEKS = 7, 6
_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -_WEEK,
    Qt.Key.Key_Down: _WEEK,
}


def spelled_day(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), "d MMMM yyyy")


class Calendar(Card):
    """The days are one stop of Tab; the arrows go through them, and on into other months."""

    picked = Signal(object)

    def __init__(self) -> None:
        self._chosen = self._latest = date.min
        self.month = heading(scale=1.35)
        self.month.setAlignment(CENTRE)
        self.earlier = Button(act=partial(self._turn, -1), glyph=BACK, height=2.2)
        self.later = Button(act=partial(self._turn, 1), glyph=ONWARD, height=2.2)
        self.earlier.label("", spoken=_("The month before"))
        self.later.label("", spoken=_("The month after"))
        days = QWidget()
        grid = QGridLayout(days)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        self._first_weekday = QLocale().firstDayOfWeek().value - 1
        for place in range(_WEEK):
            name = QLocale().standaloneDayName(
                (self._first_weekday + place) % _WEEK + 1, QLocale.FormatType.ShortFormat
            )
            weekday = Text(name, 0.9, colour="muted", align=CENTRE)
            weekday.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(weekday, 0, place)
            grid.setColumnStretch(place, 1)
        self.cells = [_Cell() for _place in range(_WEEK * _WEEKS)]
        for place, cell in enumerate(self.cells):
            grid.addWidget(cell, 1 + place // _WEEK, place % _WEEK)
            cell.clicked.connect(partial(self._click, cell))
        super().__init__(row(self.earlier, (self.month, 1), self.later), (days, 1))

    def cell_of(self, day: date) -> Button:
        return next(cell for cell in self.cells if cell.day == day)

    def show_days(self, played: Mapping[date, Day], today: date, chosen: date) -> None:
        self._chosen, self._latest = chosen, max((today, *played))
        first = chosen.replace(day=1)
        self.month.setText(
            f"{QLocale().standaloneMonthName(first.month).capitalize()} {first.year}"
        )
        start = first.toordinal() - (first.weekday() - self._first_weekday) % _WEEK
        for ordinal, cell in enumerate(self.cells, start):
            day = _clamped(ordinal)
            is_own = day.month == first.month and day.toordinal() == ordinal
            cell.show_day(day if is_own else None, played.get(day), today, day == chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS and isinstance(self.focusWidget(), _Cell):
            day = min(self._latest, _clamped(self._chosen.toordinal() + _STEPS[event.key()]))
            self.picked.emit(day)
            self.cell_of(day).setFocus()
        else:
            event.ignore()

    def _click(self, cell: "_Cell", _checked: bool = False) -> None:
        self.picked.emit(cell.day)

    def _turn(self, months: int) -> None:
        first = self._chosen.replace(day=1).toordinal()
        day = _clamped(first + (31 if months > 0 else -1)).replace(day=1)
        is_latest = (day.year, day.month) >= (self._latest.year, self._latest.month)
        self.picked.emit(self._latest if is_latest else day)


def _clamped(ordinal: int) -> date:
    return date.fromordinal(max(1, min(date.max.toordinal(), ordinal)))


class _Cell(Button):
    def __init__(self) -> None:
        super().__init__()
        self.day: date | None = None
        self._played: Day | None = None
        self._today = date.min
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_day(self, day: date | None, played: Day | None, today: date, is_chosen: bool) -> None:
        self.day, self._played, self._today = day, played, today
        self.setVisible(day is not None)
        if day:
            result = terms.points(played.total) if played else _("not played")
            self.label(str(day.day), spoken=f"{spelled_day(day)}, {result}")
            self.setEnabled(is_chosen or day <= today or played is not None)
        self.setChecked(is_chosen)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_chosen else Qt.FocusPolicy.NoFocus)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 2), em(self, 2))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The calendar takes them."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, unit, whole = colours(), em(self), QRectF(self.rect())
        area = whole.adjusted(unit / 5, unit / 5, -unit / 5, -unit / 5)
        with QPainter(self) as painter:
            if self._played:
                fill_round(painter, area, unit / 2, shaded(area, c.accent.lighter(118), c.accent))
                share = area.height() * 0.42
                top, foot = (
                    area.adjusted(0, 0, 0, share - area.height()),
                    area.adjusted(0, share * 0.8, 0, 0),
                )
                scale = min(1.3, area.height() / unit / 2.2)
                draw_line(painter, top, self.title, sized(self, scale * 0.64), c.on_accent)
                draw_line(
                    painter, foot, str(self._played.total), sized(self, scale, True), c.on_accent
                )
            else:
                if self.isEnabled():
                    fill_round(
                        painter, area, unit / 2, faded(c.text, 0.16 if self.underMouse() else 0.07)
                    )
                is_today = self.day == self._today
                ink = c.gold if is_today else c.text if self.isEnabled() else faded(c.muted, 0.55)
                draw_line(
                    painter, area, self.title, sized(self, 1.3 if is_today else 1, is_today), ink
                )
            if self.isChecked():
                pen = QPen(c.text, unit / 5) if self.hasFocus() else QPen(c.gold, unit / 9)
                outline_round(painter, whole, unit * 0.7, pen)
