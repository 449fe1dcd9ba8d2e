"""Keeps the live game: autosaves every change, and knows its file and whether it is saved."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.controller import Controller
from khuligan_gui.core.game import Game
from khuligan_gui.core.undo import reopened
from khuligan_gui.storage.autosave import Autosave, Kept
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.game_file import write_game


class Keeper(QObject):
    changed = Signal()

    def __init__(self, controller: Controller, autosave: Autosave, kept: Kept) -> None:
        super().__init__()
        self.autosave = autosave
        # Why the latest autosave failed, if it did.
        self.trouble: str | None = None
        self._controller = controller
        self._adopt(kept)
        controller.recorded.connect(self.store)

    @property
    def kept(self) -> Kept:
        game = self._controller.game
        return Kept(game, self._file, unsaved=_content(game) != self._saved)

    def start(self, kept: Kept) -> None:
        self._controller.catch_up()
        self._adopt(kept)
        self._controller.start(kept.game)

    def open(self, kept: Kept) -> None:
        """Start a game that was read from a file."""
        self.start(from_file(kept, [self.kept, *self.autosave.left()]))

    def resume_waiting(self) -> None:
        if kept := self.autosave.resume_waiting():
            self.start(kept)

    def save(self, path: Path) -> None:
        """StorageError leaves the game and the old file as they were."""
        write_game(path, self._controller.game)
        self._adopt(Kept(self._controller.game, path))
        self.store()

    def store(self) -> None:
        try:
            self.autosave.write(self.kept)
            self.trouble = None
        except StorageError as error:
            self.trouble = str(error)
        self.changed.emit()

    def _adopt(self, kept: Kept) -> None:
        self._file = kept.file
        self._saved = None if kept.unsaved else _content(kept.game)


def from_file(kept: Kept, others: Iterable[Kept]) -> Kept:
    game = reopened(kept.game, (other.game for other in others))
    is_counted = (game.hints, game.take_backs) != (kept.game.hints, kept.game.take_backs)
    return Kept(game, kept.file, kept.unsaved or is_counted)


def _content(game: Game) -> object:
    """What a save would hold. Undoing back to the saved position clears the unsaved mark."""
    counts = (game.history.cursor, game.hints, game.take_backs)
    return (counts, game.id, game.earlier, game.settled, game.history.moves)
