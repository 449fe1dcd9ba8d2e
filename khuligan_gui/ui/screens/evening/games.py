"""The evening's games, each of which opens for review or correction."""

from collections.abc import Callable

from PySide6.QtWidgets import QVBoxLayout

from khuligan_gui.core.game import Game
from khuligan_gui.core.series import Evening, Played, Seat, Series
from khuligan_gui.i18n import _
from khuligan_gui.models import dates
from khuligan_gui.models.listing import Column, balances, figures, words
from khuligan_gui.ui.shell.book import Book
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.list_view import ListView
from khuligan_gui.ui.widgets.nothing import Nothing
from khuligan_gui.ui.widgets.panels import Panel, column, row
from khuligan_gui.ui.widgets.text import heading
from khuligan_gui.wording.evening import all_games, best_seat, remarks


class Games(Panel):
    def __init__(self, book: Book) -> None:
        super().__init__(QVBoxLayout())
        self._book, self._evening = book, Evening(Series(""))
        self.table: ListView[Played] = ListView(_("Games"), lambda game: game.game_id, fits=True)
        self.seats: ListView[Seat] = ListView(_("The chosen game"), lambda seat: seat, fits=True)
        self.seats.setSelectionMode(ListView.SelectionMode.NoSelection)
        self.review = Button(_("Review"), lambda: self._open(book.review))
        self.correct = Button(_("Correct a score"), lambda: self._open(book.correct))
        self.nothing = Nothing()
        self.nothing.say(_("No games yet"), _("Each game is listed here as soon as it ends."))
        self._content = column(
            (self.table, 1),
            heading(_("The chosen game"), 1.05),
            (self.seats, 1),
            row(self.review, self.correct, None),
        )
        self.add((self._content, 1), (self.nothing, 1))
        self.table.activated.connect(self.review.click)
        self.table.moved.connect(self._show_game)

    def show_evening(self, evening: Evening) -> None:
        self._evening, games = evening, all_games(evening)
        time: Column[Played] = figures(_("Time"), lambda game: game.time, dates.hour)
        best: Column[Played] = self._book.people(
            _("First place"), lambda game: best_seat(game).person.id
        )
        notes: Column[Played] = words(_("Notes"), lambda game: remarks(evening, game))
        columns: list[Column[Played]] = [
            time,
            best._replace(ink=lambda game: "muted" if game in evening.abandoned else ""),
            figures(_("Total"), lambda game: best_seat(game).total),
        ]
        if any(map(notes.text, games)):
            columns.append(notes._replace(ink=lambda _game: "alarm"))
        self.table.show_items(columns, games)
        self.nothing.stand_in(self._content, not games)

    def _show_game(self) -> None:
        if (game := self.table.chosen) is None:
            return
        columns: list[Column[Seat]] = [
            self._book.people(_("Player"), lambda seat: seat.person.id),
            figures(_("Total"), lambda seat: seat.total),
        ]
        if any(seat.chips for seat in game.seats):
            columns.append(balances(_("Chips"), lambda seat: seat.chips))
        self.seats.show_items(columns, sorted(game.seats, key=lambda seat: -seat.total))
        is_kept = not game.deleted and game not in self._evening.abandoned
        self.review.setEnabled(is_kept)
        self.correct.setVisible(is_kept and self._book.can_correct(game.game_id))

    def _open(self, then: Callable[[Game], object]) -> None:
        if game := self.table.chosen:
            self._book.with_game(game.game_id, then)
