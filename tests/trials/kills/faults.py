"""Ways to break the program on purpose, each of which the trial must notice."""

from unittest import mock

from khuligan_gui.storage import learning, progress, tournaments
from khuligan_gui.storage.autosave import Autosave
from khuligan_gui.storage.exchange.importing import _Import
from khuligan_gui.storage.records import Records


def autosave_a_move_behind():
    write = Autosave.write

    def late(autosave, kept):
        write(autosave, kept._replace(game=kept.game.at(max(0, kept.game.history.cursor - 1))))

    Autosave.write = late


def no_catching_up():
    Records.catch_up = mock.Mock()


def import_in_pieces():
    game = _Import._game

    def committed(importing, fields):
        game(importing, fields)
        importing._db.execute("COMMIT")
        importing._db.execute("BEGIN IMMEDIATE")

    _Import._game = committed


def no_progress():
    progress.put = mock.Mock()


def no_results_of_tables():
    tournaments._store = lambda db, new, store=tournaments._store: new.has_begun or store(db, new)


def puzzles_noted_twice():
    note = learning.note_attempt
    learning.note_attempt = lambda *attempt: [note(*attempt), note(*attempt)]


# Each with a kill that shows it, and the fact that is then wrong.
FAULTS = {
    autosave_a_move_behind: (("friendly", "a move", 1), "table"),
    no_catching_up: (("hosting", "a correction at the table", 3), "result"),
    import_in_pieces: (("exchange", "an import", 40), "result"),
    no_results_of_tables: (("tournament", "typing totals", 8), "tournament"),
    no_progress: (("daily", "a throw in the daily game", 6), "daily try"),
    puzzles_noted_twice: (("puzzles", "a puzzle", 10), "puzzles"),
}
