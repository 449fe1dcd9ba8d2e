"""What the tabs of the records share."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from khuligan_gui.i18n import _
from khuligan_gui.ui.screens.records.season import Season
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.widgets.nothing import Nothing
from khuligan_gui.ui.widgets.panels import Panel, column


class Tab(Panel):
    """Add to `content`. With nothing to list, a word of advice stands in its place."""

    def __init__(self, book: Book, title: str) -> None:
        super().__init__(QVBoxLayout())
        self.book, self.title = book, title
        self.content, self.nothing = column(gap=0.7), Nothing()
        self.add((self.content, 1), (self.nothing, 1))

    def read(self, season: Season) -> None:
        raise NotImplementedError

    def take_focus(self, otherwise: QWidget) -> None:
        has_list = self.content.focusProxy() and not self.content.isHidden()
        (self.content if has_list else otherwise).setFocus()

    def show_if_empty(self, is_empty: bool, season: Season, title: str, advice: str) -> None:
        if season.is_bounded:
            title, advice = _("Nothing on these dates"), _("Choose other dates above, or all time.")
        self.nothing.say(title, advice)
        self.nothing.stand_in(self.content, is_empty)
