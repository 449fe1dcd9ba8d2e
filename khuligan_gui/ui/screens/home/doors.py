"""The ways in from the home screen."""

from typing import NamedTuple

from khuligan_gui.i18n import _
from khuligan_gui.ui.shell.navigator import Place


class Door(NamedTuple):
    key: str
    title: str
    note: str
    place: Place
    arguments: tuple[object, ...] = ()


def doors() -> tuple[Door, ...]:
    return (
        Door("yard", _("The yard"), "", Place.YARD),
        Door("daily", _("The daily game"), "", Place.DAILY),
        Door(
            "friends",
            _("With friends"),
            _("at one computer, for fun or for chips"),
            Place.SETUP,
            ("friends",),
        ),
        Door(
            "computer",
            _("Against the computer"),
            _("from a novice to perfect play"),
            Place.SETUP,
            ("computer",),
        ),
        Door(
            "scorepad",
            _("Scorepad"),
            _("for a table with its own dice"),
            Place.SETUP,
            ("scorepad",),
        ),
    )
