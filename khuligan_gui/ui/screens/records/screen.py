"""The records' screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.judging import Judging
from khuligan_gui.control.rating import Rating
from khuligan_gui.control.solving import Solving
from khuligan_gui.i18n import _
from khuligan_gui.ui.screens.records.evenings import Evenings
from khuligan_gui.ui.screens.records.fairness import Fairness
from khuligan_gui.ui.screens.records.games import Games, HighScores
from khuligan_gui.ui.screens.records.people import People
from khuligan_gui.ui.screens.records.season import Season, SeasonCard
from khuligan_gui.ui.screens.records.tab import Tab
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.shell.file_dialogs import FileDialogs
from khuligan_gui.ui.shell.navigator import Navigator
from khuligan_gui.ui.shell.page import Page
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.glyphs import DOWN
from khuligan_gui.ui.widgets.panels import Pages
from khuligan_gui.wording.document import Document

if TYPE_CHECKING:
    from khuligan_gui.ui.screens.records.person import PersonPage


class RecordsScreen(Page):
    """Its tabs, or one person's page in their place. Only what is in view is read."""

    def __init__(
        self,
        navigator: Navigator,
        book: Book,
        solving: Solving,
        dialogs: FileDialogs,
        on_paper: Callable[[Document, str], object],
    ) -> None:
        super().__init__(navigator, _("Records"), ems=84)
        self._book, self._dialogs, self.season = book, dialogs, Season()
        self.judging = Judging(book.recording, solving, self)
        self.rating = Rating(book.recording, self)
        self.dates = Button(act=lambda: SeasonCard(self, self.season, self.set_season), glyph=DOWN)
        self.more = Button(_("Backup and export…"), self._offer_files)
        self.header.add(self.dates, self.more)
        self.people = People(book, self.rating, self.open_person, on_paper)
        self.games, self.evenings = Games(book, dialogs, on_paper), Evenings(book, navigator)
        self.high_scores, self.fairness = HighScores(book, dialogs, on_paper), Fairness(book)
        tabs = (self.people, self.games, self.evenings, self.high_scores, self.fairness)
        self.pages = Pages(*tabs, scale=1.1)
        for tab in tabs:
            self.pages.tabs[tab].label(tab.title)
        self.person: PersonPage | None = None
        self.body.add((self.pages, 1))
        self._read: set[QWidget] = set()
        self.pages.turned.connect(self._read_tab)
        self.back.clicked.disconnect()
        self.back.clicked.connect(self._go_back)
        book.recording.edited.connect(self.refresh)
        self.refresh()
        # Once the screen is up.
        self._judge_soon = QTimer(self, singleShot=True)
        self._judge_soon.timeout.connect(self._judge)

    def arrive(self) -> None:
        self._judge_soon.start()
        if self.person:
            self.back.setFocus()
        else:
            self._tab.take_focus(otherwise=self.back)

    def depart(self) -> None:
        self._book.recording.edited.disconnect(self.refresh)
        self._judge_soon.stop()
        self.judging.stop()
        self.rating.stop()

    def state(self) -> object:
        tab = list(self.pages.tabs).index(self._tab)
        return self.season, tab, self.person.person_id if self.person else ""

    def restore(self, state: object) -> None:
        assert isinstance(state, tuple)
        season, tab, person_id = state
        self.set_season(season)
        self.pages.turn_to(list(self.pages.tabs)[tab])
        if person_id:
            self.open_person(person_id)

    def set_season(self, season: Season) -> None:
        self.season = season
        self.refresh()

    def refresh(self) -> None:
        self._book.refresh()
        self._read.clear()
        self.dates.label(
            self.season.title, spoken=_("Dates: {dates}").format(dates=self.season.title)
        )
        self.rating.start(self.season.period)
        if self.person and not self.person.read(self.season):
            self._close_person()
        elif not self.person:
            self._read_tab()

    def open_person(self, person_id: str) -> None:
        from khuligan_gui.ui.screens.records.person import PersonPage

        self.person = PersonPage(self._book, person_id, self.rating, self.judging)
        self.back.setFocus()
        self.pages.hide()
        self.body.add((self.person, 1))
        self.person.read(self.season)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._go_back()
        elif event.key() == Qt.Key.Key_F2 and self.person:
            self.person.edit.click()
        else:
            event.ignore()

    @property
    def _tab(self) -> Tab:
        tab = self.pages.page
        assert isinstance(tab, Tab)
        return tab

    def _read_tab(self) -> None:
        if self._tab not in self._read:
            self._read.add(self._tab)
            self._tab.read(self.season)

    def _judge(self) -> None:
        if not self.judging.is_at_work:
            self.judging.start()

    def _offer_files(self) -> None:
        from khuligan_gui.ui.screens.records.files import Files, FilesCard

        files = Files(self, self._book.recording, self.judging, self._dialogs)
        FilesCard(self, files, self.season)

    def _go_back(self) -> None:
        if self.person:
            self._close_person()
        else:
            self.navigator.back()

    def _close_person(self) -> None:
        if self.person:
            self.person.hide()
            self.person.deleteLater()
        self.person = None
        self.pages.show()
        self._read_tab()
        self.arrive()
