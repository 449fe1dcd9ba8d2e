"""The daily game: which deal is whose day, and streaks of days."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple


class Day(NamedTuple):
    """A counted try that was played to the end."""

    date: date
    game_id: str
    # The moment of its first throw, in the time zone of that moment.
    begun: datetime
    total: int


def day_of(deal: str) -> date | None:
    """Only the one spelling of a date has that day's dice."""
    try:
        day = date.fromisoformat(deal)
    except ValueError:
        return None
    return day if day.isoformat() == deal else None


def streak(days: Iterable[Day], now: datetime) -> int:
    """Days in a row, up to yesterday at least. Days after today count: the clock may be behind."""
    return max((len(run) for run in _runs(days) if _is_in_time(run[-1], now)), default=0)


def best_streak(days: Iterable[Day]) -> int:
    return max(map(len, _runs(days)), default=0)


def _runs(days: Iterable[Day]) -> list[list[Day]]:
    runs: list[list[Day]] = []
    for day in sorted(days, key=lambda day: day.date):
        if runs and _follows(runs[-1][-1], day):
            runs[-1].append(day)
        else:
            runs.append([day])
    return runs


def _follows(last: Day, day: Day) -> bool:
    is_on_its_day = day.begun.date() == day.date
    return (day.date - last.date).days == 1 or (is_on_its_day and _is_in_time(last, day.begun))


def _is_in_time(last: Day, moment: datetime) -> bool:
    """A journey east can skip a date, so the calendar that was left behind counts too."""
    dates = (moment.date(), moment.astimezone(last.begun.tzinfo).date())
    return (min(dates) - last.date).days <= 1
