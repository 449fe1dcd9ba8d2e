"""The tabs that list games: all of them, and the high scores."""

from collections.abc import Callable
from functools import cache, partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QButtonGroup

from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _
from khuligan_gui.models import dates
from khuligan_gui.models.listing import Column, figures, words
from khuligan_gui.storage import club
from khuligan_gui.storage.club import GameLine, HighScore
from khuligan_gui.storage.game_file import encode
from khuligan_gui.storage.records import all_mark_names
from khuligan_gui.ui.screens.records.season import Season
from khuligan_gui.ui.screens.records.tab import Tab
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.shell.file_dialogs import FileDialogs
from khuligan_gui.ui.shell.game_files import saved_game
from khuligan_gui.ui.shell.prompts import Answer, ask
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.panels import Part, row
from khuligan_gui.wording import paper
from khuligan_gui.wording.document import Document
from khuligan_gui.wording.names import isolated

T = TypeVar("T", GameLine, HighScore)
OnPaper = Callable[[Document, str], object]
# The rest of a table is counted, not named: a row has no room for more.
_NAMED = 3


class _GameList(Tab, Generic[T]):
    def __init__(
        self, book: Book, title: str, dialogs: FileDialogs, on_paper: OnPaper, *above: Part
    ) -> None:
        super().__init__(book, title)
        self._dialogs, self._on_paper = dialogs, on_paper
        self.table: ListView[T] = ListView(title, lambda line: line)
        self.review = Button(_("Review"), partial(self._with_game, book.review), Tone.MAIN)
        self.save = Button(_("Save to a file…"), partial(self._with_game, self._save))
        self.print = Button(_("Print…"), partial(self._with_game, self._print))
        self.correct = Button(_("Correct a score"), partial(self._with_game, book.correct))
        self.delete = Button(_("Delete…"), self._ask_to_delete)
        buttons = row(self.review, self.save, self.print, self.correct, None, self.delete)
        self.content.add(*above, (self.table, 1), buttons)
        self.content.setFocusProxy(self.table)
        self.table.activated.connect(self.review.click)
        self.table.moved.connect(self._offer_correction)

    def show_lines(self, columns: list[Column[T]], lines: list[T]) -> None:
        """The notes follow the columns, if any game has some."""
        names = all_mark_names()

        @cache
        def marked(marks: int) -> str:
            return ", ".join(name for mark, name in names.items() if marks & mark)

        notes: Column[T] = words(_("Notes"), lambda line: marked(line.marks))
        notes = notes._replace(value=lambda line: marked(line.marks) or None)
        if any(line.marks for line in lines):
            columns.append(notes._replace(ink=lambda _line: "muted"))
        self.table.show_items(columns, lines)

    def date_column(self) -> Column[T]:
        date: Column[T] = figures(_("Date"), lambda line: line.played, dates.moment)
        return date._replace(ink=lambda _line: "muted")

    def _offer_correction(self) -> None:
        line = self.table.chosen
        self.correct.setVisible(line is not None and self.book.can_correct(line.game_id))

    def _with_game(self, then: Callable[[Game], object]) -> None:
        if line := self.table.chosen:
            self.book.with_game(line.game_id, then)

    def _save(self, game: Game) -> None:
        path = self._dialogs.unused(_("Khuligan"), saved_game())
        self._dialogs.save_bytes(saved_game(), path, partial(encode, game))

    def _print(self, game: Game) -> None:
        if line := self.table.chosen:
            self._on_paper(paper.scoresheet(game, dates.day(line.played)), _("Scoresheet"))

    def _ask_to_delete(self) -> None:
        if line := self.table.chosen:
            delete = partial(self.book.change, lambda records: records.delete(line.game_id))
            text = _(
                "Delete this game? It will be gone from every player’s records. "
                "Chips that are owed for it stay owed."
            )
            ask(self, text, Answer(_("Delete"), delete, loses_something=True))


class Games(_GameList[GameLine]):
    def __init__(self, book: Book, dialogs: FileDialogs, on_paper: OnPaper) -> None:
        super().__init__(book, _("Games"), dialogs, on_paper)

    def read(self, season: Season) -> None:
        read = partial(club.games, period=season.period)
        lines = self.book.recording.read(read, list[GameLine]())
        columns: list[Column[GameLine]] = [
            self.date_column(),
            self.book.people(_("First place"), lambda line: line.best),
            figures(_("Total"), lambda line: line.total),
            Column(_("The others"), self._others, lambda line: line.seats, is_text=True),
        ]
        self.show_lines(columns, lines)
        advice = _("Every finished game is kept here by itself, to review, print or save.")
        self.show_if_empty(not lines, season, _("No games yet"), advice)

    def _others(self, line: GameLine) -> str:
        others = line.totals[1:]
        named = (f"{isolated(self.book.name(who))} {total}" for who, total in others[:_NAMED])
        text, more = ", ".join(named), len(others) - _NAMED
        return _("{names} and {count} more").format(names=text, count=more) if more > 0 else text


class HighScores(_GameList[HighScore]):
    """Only the kinds of game that have been played are offered."""

    def __init__(self, book: Book, dialogs: FileDialogs, on_paper: OnPaper) -> None:
        titles = {0: _("Classic, unaided")} | {int(m): n for m, n in all_mark_names().items()}
        self.kinds = {
            mark: Button(title, partial(self._choose, mark), scale=0.9, height=2.1)
            for mark, title in titles.items()
        }
        above = row(*self.kinds.values(), None, gap=0.3)
        super().__init__(book, _("High scores"), dialogs, on_paper, above)
        self._season, self._mark, group = Season(), 0, QButtonGroup(self)
        for button in self.kinds.values():
            button.setCheckable(True)
            button.setAutoExclusive(True)
            group.addButton(button)

    def read(self, season: Season) -> None:
        self._season, read = season, partial(club.marks_in_use, period=season.period)
        used = self.book.recording.read(read, set[int]())
        filled = [k for k in self.kinds if any(marks & k or marks == k for marks in used)]
        for mark, button in self.kinds.items():
            button.setVisible(mark in filled)
        self._choose(self._mark if self._mark in filled or not filled else filled[0])
        advice = _("The fifty best totals are kept here, with aided games apart from the rest.")
        self.show_if_empty(not filled, season, _("The first record is yours to set"), advice)

    def _choose(self, mark: int) -> None:
        self._mark = mark
        self.kinds[mark].setChecked(True)
        read = partial(club.high_scores, mark=mark, period=self._season.period)
        best = self.book.recording.read(read, list[HighScore]())
        totals = [line.total for line in best]
        place: Column[HighScore] = figures(_("Place"), lambda line: totals.index(line.total) + 1)
        total: Column[HighScore] = figures(_("Total"), lambda line: line.total)
        columns: list[Column[HighScore]] = [
            place._replace(is_falling=False),
            self.book.people(_("Player"), lambda line: line.person),
            total._replace(ink=lambda _line: "gold"),
            self.date_column(),
        ]
        self.show_lines(columns, best)
