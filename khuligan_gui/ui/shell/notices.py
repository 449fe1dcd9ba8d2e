"""Word of trouble, along the foot of the window: play goes on above it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from khuligan_gui.i18n import _
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.measures import em, plain_tip
from khuligan_gui.ui.widgets.panels import Panel
from khuligan_gui.ui.widgets.speech import Speech
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.ui.widgets.theme import colours


class Notice(NamedTuple):
    text: str
    # A button's title, and what it does.
    offer: tuple[str, Callable[[], object]] | None = None


class Notices(Panel):
    """One at a time, the latest first. A new notice replaces an old one on the same subject.

    Each is posted as a function, so that it can be worded again in another language.
    """

    def __init__(self) -> None:
        super().__init__(QHBoxLayout(), margin=0.5)
        self._notices: dict[str, Callable[[], Notice]] = {}
        self.speech, self.text = Speech(self), Text(lines=2)
        self.offer = Button(act=self._accept, tone=Tone.MAIN)
        self.dismiss = Button(act=self._put_away)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.add((self.text, 1), self.offer, self.dismiss)
        self.hide()

    @property
    def texts(self) -> list[str]:
        return [worded().text for worded in self._notices.values()]

    def post(self, subject: str, worded: Callable[[], Notice]) -> None:
        self._notices.pop(subject, None)
        self._notices[subject] = worded
        self.refresh()
        self.speech.say(worded().text)

    def withdraw(self, subject: str) -> None:
        if self._notices.pop(subject, None):
            self.refresh()

    def refresh(self) -> None:
        if worded := next(reversed(self._notices.values()), None):
            text, offer = worded()
            self.text.setText(text)
            self.text.setToolTip(plain_tip(text))
            self.offer.setVisible(offer is not None)
            self.offer.label(offer[0] if offer else "")
            self.dismiss.label(_("Dismiss"))
            for button in (self.offer, self.dismiss):
                button.setAccessibleDescription(text)
        self.setVisible(worded is not None)

    def _put_away(self) -> Notice:
        _subject, worded = self._notices.popitem()
        self.refresh()
        return worded()

    def _accept(self) -> None:
        if offer := self._put_away().offer:
            offer[1]()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours().card)
            painter.fillRect(0, 0, self.width(), em(self, 0.14), colours().gold)
