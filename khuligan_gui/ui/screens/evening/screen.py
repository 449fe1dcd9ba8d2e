"""The evening's screen."""

from collections.abc import Callable
from functools import partial
from time import time

from PySide6.QtGui import QGuiApplication

from khuligan_gui.core.game import Game
from khuligan_gui.core.series import Evening, SeriesKind
from khuligan_gui.i18n import _
from khuligan_gui.models import dates
from khuligan_gui.storage import series
from khuligan_gui.ui.screens.evening.debts import Debts, Payments
from khuligan_gui.ui.screens.evening.games import Games
from khuligan_gui.ui.screens.evening.people import People
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.shell.navigator import Navigator
from khuligan_gui.ui.shell.page import Page
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.panels import Pages, row
from khuligan_gui.ui.widgets.speech import Speech
from khuligan_gui.wording import evening as words
from khuligan_gui.wording.document import Document


class EveningScreen(Page):
    """Shows one series as the records know it. `live` is the game on the table."""

    def __init__(
        self,
        navigator: Navigator,
        book: Book,
        series_id: str,
        live: Game,
        on_paper: Callable[[Document, str], object],
    ) -> None:
        super().__init__(navigator, _("Evening totals"), ems=86)
        self._book, self._on_paper, self._speech = book, on_paper, Speech(self)
        # What is owed must still be seen when the records cannot be read.
        self.evening = Evening.from_table(
            series_id, live.evening if live.series == series_id else ()
        )
        self.copy, self.print = Button(_("Copy"), self._copy), Button(_("Print…"), self._print)
        self.header.add(self.copy, self.print)
        self.people, self.debts = People(book), Debts(book, live.series)
        self.games, self.payments = Games(book), Payments(book)
        self.pages = Pages(self.debts, self.games, self.payments)
        titles = (_("Who pays whom"), _("Games"), _("Payments"))
        for tab, title in zip(self.pages.tabs.values(), titles, strict=True):
            tab.label(title)
        self.body.add((row((self.people, 1), (self.pages, 1), gap=0.9), 1))
        self.refresh()
        if not (self.evening.has_chips or self.debts.older) and self.evening.games:
            self.pages.turn_to(self.games)
        book.recording.edited.connect(self._follow_edit)

    def refresh(self) -> None:
        self._book.refresh()
        read = partial(series.evening, series_id=self.evening.series.id)
        self.evening = evening = self._book.recording.read(read, self.evening)
        self._book.meet(account.person for account in evening.people)
        is_match = evening.series.kind is SeriesKind.MATCH
        dated = _("Match of {date}") if is_match else _("Evening of {date}")
        self.title.setText(evening.series.title or dated.format(date=self._date))
        for part in (self.people, self.debts, self.games, self.payments):
            part.show_evening(evening)
        self.pages.tabs[self.payments].setVisible(bool(evening.payments))
        self.copy.label(_("Copy"))
        for button in (self.copy, self.print):
            button.setEnabled(bool(evening.people or evening.abandoned))

    def state(self) -> object:
        return [page is self.pages.page for page in self.pages.tabs].index(True)

    def restore(self, state: object) -> None:
        assert isinstance(state, int)
        self.pages.turn_to(list(self.pages.tabs)[state])

    def depart(self) -> None:
        self._book.recording.edited.disconnect(self._follow_edit)

    @property
    def _date(self) -> str:
        return dates.day(self.evening.series.started or int(time()))

    def _follow_edit(self) -> None:
        self.refresh()
        if self.debts.isVisible():
            is_owed = self.evening.transfers
            self._speech.say(
                *self.debts.banner.lines if is_owed else [self.debts.nothing.title.text()]
            )

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(words.chat_text(self.evening, self._date))
        self.copy.label(_("Copied"))
        self._speech.say(_("Copied"))

    def _print(self) -> None:
        self._on_paper(words.document(self.evening, self._date, dates.hour), _("Evening"))
