"""The records' tabs that list games: all of them, and the high scores."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox

from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _
from khuligan_gui.storage import statistics
from khuligan_gui.storage.game_file import write_game
from khuligan_gui.storage.records import Records, mark_names
from khuligan_gui.ui import prompts
from khuligan_gui.ui.dialogs.dialog import button, named
from khuligan_gui.ui.dialogs.forms import line
from khuligan_gui.ui.dialogs.record_tab import Attempt, Tab, when
from khuligan_gui.ui.files import Files, saved_game
from khuligan_gui.ui.parts.card import Card
from khuligan_gui.ui.parts.rows_view import RowsView

_PAGE = 200


def _marks(marks: int) -> str:
    return ", ".join(name.lower() for mark, name in mark_names().items() if marks & mark)


class _GameList(Tab):
    def __init__(
        self, records: Records, attempt: Attempt, files: Files, review: Callable[[Game], object]
    ) -> None:
        super().__init__(records, attempt)
        self.ids: list[str] = []
        self._files = files
        self.table = self.new_table()
        self.review = button(_("Review"), lambda: self._with_game(review))
        self.save = button(_("Save to a file…"), lambda: self._with_game(self._save))
        self.delete = button(_("Delete…"), self._ask_to_delete)
        self.box.addWidget(Card(self.table), 1)
        self.box.addLayout(line(self.review, self.save, self.delete))
        self.table.activated.connect(lambda: self._with_game(review))

    def new_table(self) -> RowsView:
        raise NotImplementedError

    def show_rows(self, rows: list[list[str]], ids: list[str]) -> None:
        self.ids = ids
        self.table.rows.set_rows(rows)
        self.table.selectRow(0)
        self.empty.setVisible(not ids)
        for each in (self.review, self.save, self.delete):
            each.setEnabled(bool(ids))

    @property
    def _chosen(self) -> str:
        return self.ids[self.table.currentIndex().row()]

    def _with_game(self, act: Callable[[Game], object]) -> None:
        self.attempt(lambda: act(self.records.game(self._chosen)))

    def _save(self, game: Game) -> None:
        path = self._files.unused(_("Khuligan"), saved_game())
        prompts.choose_and_write(self, saved_game(), path, lambda path: write_game(path, game))

    def _ask_to_delete(self) -> None:
        game_id = self._chosen

        def delete() -> None:
            self.attempt(lambda: self.records.delete(game_id))
            self.attempt(self.load)

        answer = prompts.Answer(_("Delete"), delete, prompts.ButtonRole.DestructiveRole)
        prompts.ask(
            self, _("Delete this game? It will be gone from every player’s records."), answer
        )


class Games(_GameList):
    def new_table(self) -> RowsView:
        table = RowsView((1, 0, 2))
        table.setAccessibleName(_("Games"))
        table.verticalScrollBar().valueChanged.connect(self._load_more)
        return table

    def load(self) -> None:
        page = statistics.games(self.records, 0, _PAGE)
        rows = [[_("Date"), _("Players"), _("Notes")], *map(_row, page)]
        self.show_rows(rows, [game.game_id for game in page])

    def _load_more(self, scrolled: int) -> None:
        def load() -> None:
            page = statistics.games(self.records, len(self.ids), _PAGE)
            self.ids += [game.game_id for game in page]
            self.table.rows.add_rows(list(map(_row, page)))

        if scrolled and scrolled == self.table.verticalScrollBar().maximum():
            self.attempt(load)


def _row(game: statistics.Listed) -> list[str]:
    players = ", ".join(f"{name} {total}" for name, total in game.best)
    return [when(game.played), players + "…" * (game.seats > len(game.best)), _marks(game.marks)]


class HighScores(_GameList):
    def __init__(
        self, records: Records, attempt: Attempt, files: Files, review: Callable[[Game], object]
    ) -> None:
        super().__init__(records, attempt, files, review)
        self.kind = named(QComboBox(), _("Which games"))
        self.kind.addItems([_("Classic games, unaided"), *mark_names().values()])
        self.box.insertLayout(0, line(self.kind))
        self.setTabOrder(self.kind, self.table)
        self.empty.setText(_("No games of this kind yet."))
        self._is_chosen = False
        self.kind.currentIndexChanged.connect(self._choose)

    def _choose(self) -> None:
        self._is_chosen = True
        self.attempt(self.load)

    def new_table(self) -> RowsView:
        table = RowsView((1, 0, 2, 3))
        table.setAccessibleName(_("High scores"))
        return table

    def load(self) -> None:
        kinds = (None, *mark_names())
        best = statistics.high_scores(self.records, kinds[self.kind.currentIndex()])
        if not best and not self._is_chosen:
            # Opening on an empty list would look as if the games were lost.
            filled = (
                n for n, kind in enumerate(kinds) if statistics.high_scores(self.records, kind)
            )
            if number := next(filled, None):
                self.kind.setCurrentIndex(number)
                return
        totals = [result.total for result in best]
        rows = [[_("Place"), _("Player"), _("Date"), _("Notes"), _("Total")]]
        rows += [
            [str(totals.index(r.total) + 1), r.name, when(r.played), _marks(r.marks), str(r.total)]
            for r in best
        ]
        self.show_rows(rows, [result.game_id for result in best])
