"""Finished games that the records could not take yet, kept as files until they can."""

from contextlib import suppress
from pathlib import Path

from khuligan_gui.core.game import Game
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.game_file import SUFFIX, encode, read_game
from khuligan_gui.storage.safe_write import write_own


class Unrecorded:
    """They are held in memory too, since the disk may be the very thing that failed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "unrecorded"
        self.games: dict[str, Game] = {}
        with suppress(OSError):
            for path in self._folder.glob(f"*{SUFFIX}"):
                with suppress(StorageError):
                    if (game := read_game(path)).position.finished:
                        self.games[game.id] = game

    def add(self, game: Game) -> None:
        self.games[game.id] = game
        with suppress(StorageError):
            write_own(self._path(game), encode(game))

    def remove(self, game: Game) -> None:
        del self.games[game.id]
        with suppress(OSError):
            self._path(game).unlink()

    def _path(self, game: Game) -> Path:
        # An id may hold a colon, which Windows does not allow in a name.
        return self._folder / f"{game.id.encode().hex()}{SUFFIX}"
