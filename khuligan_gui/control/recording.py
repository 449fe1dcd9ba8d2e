"""The window's way to the records."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.likeness import Likeness, likenesses
from khuligan_gui.core.game import Game
from khuligan_gui.core.moves import Throw
from khuligan_gui.core.players import Player
from khuligan_gui.i18n import _
from khuligan_gui.storage.error_log import log_error
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.people import identify
from khuligan_gui.storage.records import Records
from khuligan_gui.storage.unrecorded import Unrecorded

T = TypeVar("T")


class Recording(QObject):
    """Records each finished game. Trouble with the records is told, and never stops play."""

    # The cause. A game that could not be recorded waits, and is tried again with the next one.
    failed = Signal(str)
    # The Damage, when a file of the records was found damaged.
    damaged = Signal(object)
    # A person, a payment or a recorded game was changed by `edit`.
    edited = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.records = Records(folder)
        self._unrecorded = Unrecorded(folder)
        # Whether the records may lack something that only the game on the table holds.
        self.has_failed = False
        # Until someone listens, as at the launch.
        self._untold: list[str] | None = []

    def begin_telling(self) -> None:
        untold, self._untold = self._untold or [], None
        for cause in untold:
            self.failed.emit(cause)
        self._tell_damage()

    def read(self, query: Callable[[Records], T], otherwise: T) -> T:
        try:
            return query(self.records)
        except StorageError as error:
            self.has_failed = True
            if self._untold is None:
                self.failed.emit(str(error))
            else:
                self._untold.append(str(error))
            return otherwise
        finally:
            self._tell_damage()

    def edit(self, change: Callable[[Records], T]) -> T:
        """For a change that the player asked for: a StorageError is the caller's to explain."""
        try:
            return change(self.records)
        finally:
            self._tell_damage()
            self.edited.emit()

    def current(self, game: Game) -> Game:
        return self.read(lambda records: records.current(game), game)

    def likenesses(self, players: Sequence[Player]) -> tuple[Likeness, ...]:
        return likenesses(players, self.read(lambda records: identify(records, players), []))

    def opened(self, *games: Game) -> None:
        """For games that were read from the disk, any of which may have ended in a kill."""
        self.flush()
        for game in games:
            is_due = game.position.finished and game.setup.mode.recorded
            if not is_due or game.id in self._unrecorded.games:
                continue
            if self._try(Records.add, game):
                # It may have been corrected on another computer, or by hand.
                self._try(Records.catch_up, game)
            else:
                self._unrecorded.add(game)

    def resumed(self, game: Game) -> None:
        """For a game from an autosave, which is written before the records are."""
        self._try(Records.catch_up, game)

    def moved(self, before: Game, game: Game) -> None:
        if not game.setup.mode.recorded:
            return
        if game.position.finished:
            if not self._try(Records.finish, game):
                self._unrecorded.add(game)
            elif game.id in self._unrecorded.games:
                self._unrecorded.remove(game)
        elif before.position.finished:
            if game.id in self._unrecorded.games:
                self._unrecorded.remove(game)
            self._try(Records.reopen, game)
        elif not game.setup.mode.take_backs and _has_new_throw(before, game):
            self._try(Records.note_progress, game)

    def put_away(self, game: Game) -> None:
        if game.is_under_way and game.setup.mode.recorded:
            self._try(Records.note_progress, game)

    def abandon(self, game: Game) -> None:
        if game.is_under_way and game.setup.mode.recorded:
            self._try(Records.abandon, game)

    def flush(self) -> None:
        for game in list(self._unrecorded.games.values()):
            if not self._try(Records.finish, game):
                return
            self._unrecorded.remove(game)

    def _try(self, record: Callable[[Records, Game], object], game: Game) -> bool:
        return self.read(partial(_done, record, game), False)

    def _tell_damage(self) -> None:
        for found in (self.records.damage, self._unrecorded.damage):
            while found and self._untold is None:
                self.damaged.emit(found.pop())


def _done(record: Callable[[Records, Game], object], game: Game, records: Records) -> bool:
    try:
        record(records, game)
    except StorageError:
        raise
    except Exception as error:
        import traceback

        # The move is made and stored by now, and must still be shown.
        log_error(records.path.parent, traceback.format_exc())
        cause = _("an unexpected error, {name}").format(name=type(error).__name__)
        raise StorageError(cause) from error
    return True


def _has_new_throw(before: Game, game: Game) -> bool:
    history = game.history
    return history.cursor > before.history.cursor and isinstance(
        history.line[history.cursor - 1], Throw
    )
