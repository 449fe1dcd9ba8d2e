"""A card on the home screen's tray, which offers the first game to a newcomer."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect

from khuligan_gui.control.likeness import TEACHER
from khuligan_gui.i18n import _
from khuligan_gui.scene.portraits import Mood
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.measures import em
from khuligan_gui.ui.widgets.medallion import Medallion
from khuligan_gui.ui.widgets.panels import Card, column, row
from khuligan_gui.ui.widgets.text import Text, heading


class Welcome(NamedTuple):
    is_wanted: Callable[[], bool]
    accept: Callable[[], object]
    decline: Callable[[], object]


class Invitation(Card):
    def __init__(self, accept: Callable[[], object], decline: Callable[[], object]) -> None:
        face = Medallion(ems=5)
        face.portray(TEACHER, Mood.GLAD)
        offer = _("Play one game with me: all the rules in a few minutes.")
        self.accept = Button(_("Teach me"), accept, Tone.MAIN, scale=1.15, height=2.8)
        self.accept.setAccessibleDescription(offer)
        self.decline = Button(_("I know the rules"), decline, scale=0.9, height=2)
        words = column(None, heading(_("New to the game?"), 1.5), Text(offer, lines=2), None, gap=0)
        buttons = column(self.accept, self.decline, gap=0.3)
        super().__init__(row(face, (words, 1), buttons, gap=0.9), margin=0.9)

    def lie_on(self, tray: QRect, foot: int) -> None:
        """Across the near rim, so that the dice stay in view."""
        place = QRect(0, 0, min(em(self, 45), tray.width()), em(self, 7))
        place.moveCenter(tray.center())
        place.moveBottom(foot)
        self.setGeometry(place)
