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
    friends, scorepad = (
        _("at one computer, for fun or for chips"),
        _("for a table with its own dice"),
    )
    computer = _("from a novice to perfect play")
    return (
        Door("friends", _("With friends"), friends, Place.SETUP, ("friends",)),
        Door("computer", _("Against the computer"), computer, Place.SETUP, ("computer",)),
        Door("yard", _("The yard"), "", Place.YARD),
        Door("daily", _("The daily game"), "", Place.DAILY),
        Door("learn", _("Learn"), "", Place.LEARN),
        Door("scorepad", _("Scorepad"), scorepad, Place.SETUP, ("scorepad",)),
        Door("tournament", _("Tournament"), "", Place.TOURNAMENTS),
    )
