"""Keeps the live game on the disk."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.open_file import OpenFile
from khuligan_gui.core.game import Game
from khuligan_gui.core.undo import reopened
from khuligan_gui.i18n import _
from khuligan_gui.storage.autosave import Autosave, Kept
from khuligan_gui.storage.error_log import log_error
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.game_file import decode, encode
from khuligan_gui.storage.user_file import read_user_file, write_user_file


class Saving(QObject):
    """Autosaves each change, and knows the game's own file and whether that is up to date."""

    changed = Signal()

    def __init__(self, folder: Path, autosave: Autosave, kept: Kept) -> None:
        super().__init__()
        self.autosave, self.open_file = autosave, OpenFile(folder, self)
        # Why the latest autosave failed, if it did.
        self.trouble: str | None = None
        self._folder = folder
        self.adopt(kept)

    @property
    def kept(self) -> Kept:
        return Kept(self._game, self._file, _content(self._game) != self._saved, self._stamp)

    def adopt(self, kept: Kept) -> None:
        """Say where the game that is about to be started came from."""
        self._game, self._file, self._stamp = kept.game, kept.file, kept.stamp
        self._saved = None if kept.unsaved else _content(kept.game)
        self.open_file.claim(kept.file)

    def store(self, game: Game) -> bool:
        self._game, trouble = game, None
        try:
            self.autosave.write(self.kept)
        except StorageError as error:
            trouble = str(error)
        except Exception as error:
            # Whatever it was, the player must learn that the disk is behind.
            trouble = _("an unexpected error, {name}").format(name=type(error).__name__)
            if trouble != self.trouble:
                import traceback

                log_error(self._folder, traceback.format_exc())
        self.trouble = trouble
        self.changed.emit()
        return trouble is None

    def save(self, path: Path, expected: str) -> None:
        """StorageError, FileChanged among them, leaves the game and the old file as they were."""
        stamp = write_user_file(path, encode(self._game), expected)
        self.adopt(Kept(self._game, path, False, stamp))
        self.store(self._game)

    def check_file(self) -> None:
        """A game whose file has changed or gone is saved nowhere."""
        if (kept := self.kept).checked() != kept:
            self._saved = None
            self.store(self._game)

    def close(self) -> None:
        self.autosave.release()
        self.open_file.claim(None)


def read_kept(path: Path) -> Kept:
    data, stamp = read_user_file(path)
    return Kept(decode(data), path.absolute(), False, stamp)


def reopened_file(kept: Kept, others: Iterable[Kept]) -> Kept:
    """A game that was read from a file, given the games that have been played since."""
    game = reopened(kept.game, (other.game for other in others))
    is_counted = (game.hints, game.take_backs) != (kept.game.hints, kept.game.take_backs)
    return Kept(game, kept.file, kept.unsaved or is_counted, kept.stamp)


def _content(game: Game) -> object:
    """What is lost with it. Undoing back to the saved position clears the unsaved mark."""
    counts = (game.history.cursor, game.hints, game.take_backs)
    stand_ins = [player.stand_in for player in game.setup.players[: game.position.seats]]
    return (counts, game.id, game.settled, stand_ins, game.history.moves)
