"""Word of trouble, inside the window: play goes on under it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from khuligan_gui.i18n import _
from khuligan_gui.ui.parts.card import Panel
from khuligan_gui.ui.parts.measures import em, fill_round, plain_tip
from khuligan_gui.ui.parts.pill import Pill, Tone
from khuligan_gui.ui.parts.text import Text
from khuligan_gui.ui.theme import colours


class Notice(NamedTuple):
    text: str
    # A button's title, and what it does.
    offer: tuple[str, Callable[[], object]] | None = None


class Notices(Panel):
    """One at a time, the latest first. A new notice replaces an old one on the same subject."""

    posted = Signal(str)

    def __init__(self) -> None:
        super().__init__(QHBoxLayout(), margin=0.45)
        self._notices: dict[str, Notice] = {}
        self.text, self.offer, self.dismiss = Text(0.9, lines=2), Pill(tone=Tone.MAIN), Pill()
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.box.addWidget(self.text, 1)
        self.box.addWidget(self.offer)
        self.box.addWidget(self.dismiss)
        self.offer.clicked.connect(self._accept)
        self.dismiss.clicked.connect(self._put_away)
        self.hide()

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._notices.values()]

    def post(self, subject: str, notice: Notice) -> None:
        self._notices.pop(subject, None)
        self._notices[subject] = notice
        self.refresh()
        self.posted.emit(notice.text)

    def withdraw(self, subject: str) -> None:
        if self._notices.pop(subject, None):
            self.refresh()

    def refresh(self) -> None:
        if notice := next(reversed(self._notices.values()), None):
            self.text.setText(notice.text)
            self.text.setToolTip(plain_tip(notice.text))
            self.offer.setVisible(notice.offer is not None)
            self.offer.label(notice.offer[0] if notice.offer else "")
            self.dismiss.label(_("Dismiss"))
        self.setVisible(notice is not None)

    def _put_away(self) -> Notice:
        _subject, notice = self._notices.popitem()
        self.refresh()
        return notice

    def _accept(self) -> None:
        if offer := self._put_away().offer:
            offer[1]()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill_round(painter, self.rect(), em(self, 0.6), colours().warning)
