"""Times from the records, in the language in force."""

from PySide6.QtCore import QDateTime, QLocale

from khuligan_gui.storage.statistics import local_time


def day(time: int) -> str:
    return _written(time, "d MMMM yyyy")


def short_day(time: int) -> str:
    return _written(time, "d MMM yyyy")


def moment(time: int) -> str:
    return _written(time, "d MMM yyyy, HH:mm")


def hour(time: int) -> str:
    return _written(time, "HH:mm")


def _written(time: int, form: str) -> str:
    seconds = int(local_time(time).timestamp())
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds), form)
