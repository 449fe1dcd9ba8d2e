"""The dates that the records are shown for, and the card that chooses them."""

import re
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from khuligan_gui.i18n import _
from khuligan_gui.models import dates
from khuligan_gui.storage.club import EVER, Period
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.fields import Field
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import column, row
from khuligan_gui.ui.widgets.text import Text, heading

# Every system can turn these into seconds.
_YEARS = range(1971, 2500)


class Season(NamedTuple):
    """Both days are included. None is no limit."""

    first: date | None = None
    last: date | None = None

    @property
    def is_bounded(self) -> bool:
        return bool(self.first or self.last)

    @property
    def period(self) -> Period:
        start = _midnight(self.first) if self.first else EVER[0]
        return start, _midnight(self.last + timedelta(1)) - 1 if self.last else EVER[1]

    @property
    def title(self) -> str:
        if named := [title for title, season in usual_seasons().items() if season == self]:
            return named[0]
        return self.on_paper

    @property
    def on_paper(self) -> str:
        """A page outlasts "This year"."""
        if not self.is_bounded:
            return _("All time, to {date}").format(date=dates.day(_midnight(date.today())))
        first, last = (dates.short_day(_midnight(day)) if day else "…" for day in self)
        return first if self.first == self.last else f"{first} – {last}"


def usual_seasons() -> dict[str, Season]:
    today = date.today()
    month, year = today.replace(day=1), today.year
    before = month - timedelta(1)
    return {
        _("All time"): Season(),
        _("This month"): Season(month, (month + timedelta(31)).replace(day=1) - timedelta(1)),
        _("This year"): Season(date(year, 1, 1), date(year, 12, 31)),
        _("Today"): Season(today, today),
        _("Last month"): Season(before.replace(day=1), before),
        _("Last year"): Season(date(year - 1, 1, 1), date(year - 1, 12, 31)),
    }


def typed_day(text: str) -> date | None:
    """As 25.12.2026, 25.12.26, 25.12 or 2026-12-25; None if empty; or else ValueError."""
    if not text.strip():
        return None
    parts = re.split(r"[-./, ]+", text.strip(" ."))
    day, month, year = map(int, parts[::-1] if len(parts[0]) == 4 else _with_year(parts))
    if (year := year + 2000 * (year < 100)) not in _YEARS or max(day, month) > 31:
        raise ValueError(text)
    return date(year, month, day)


def _with_year(parts: list[str]) -> list[str]:
    return [*parts, str(date.today().year)] if len(parts) == 2 else parts


def _midnight(day: date) -> int:
    return int(datetime.combine(day, time()).timestamp())


class SeasonCard(Overlay):
    def __init__(self, over: QWidget, season: Season, then: Callable[[Season], object]) -> None:
        super().__init__(over, ems=38)
        self._then, usual = then, []
        for title, each in usual_seasons().items():
            usual.append(Button(title, partial(self._choose, each)))
            usual[-1].setCheckable(True)
            usual[-1].setChecked(each == season)
        self.first, self.last = (
            Field(name, f"{day:%d.%m.%Y}" if day else "", _("day.month.year"))
            for name, day in zip((_("First day"), _("Last day")), season, strict=True)
        )
        self.refusal, labelled = Text(scale=0.95, colour="alarm"), []
        for field in (self.first, self.last):
            field.returnPressed.connect(self._choose_typed)
            label = Text(field.accessibleName(), 0.9, colour="muted")
            labelled.append((column(label, field, gap=0.2), 1))
        show = Button(_("Show"), self._choose_typed, Tone.MAIN)
        self.card.add(
            heading(_("Which dates?"), 1.5),
            *(row(*((button, 1) for button in half)) for half in (usual[:3], usual[3:])),
            row(*labelled),
            self.refusal,
            row(None, show, Button(_("Cancel"), self.dismiss)),
        )
        self.open()

    def _choose(self, season: Season) -> None:
        self.dismiss()
        self._then(season)

    def _choose_typed(self) -> None:
        days = []
        for field in (self.first, self.last):
            try:
                days.append(typed_day(field.text()))
            except ValueError:
                text = _("Write a date like {example}, or leave it empty.")
                self._refuse(field, text.format(example=f"{date.today():%d.%m.%Y}"))
                return
        first, last = days
        if first and last and first > last:
            self._refuse(self.last, _("The last day comes before the first."))
        else:
            self._choose(Season(first, last))

    def _refuse(self, field: Field, reason: str) -> None:
        self.refusal.setText(reason)
        field.setAccessibleDescription(reason)
        field.setFocus()
        field.selectAll()
