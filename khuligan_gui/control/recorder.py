"""Puts each finished game into the records, and has its luck and skill worked out."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.controller import Controller
from khuligan_gui.control.solving import Solving
from khuligan_gui.control.worker import Topic
from khuligan_gui.core.game import Game
from khuligan_gui.solver.findings import Account
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.unrecorded import Unrecorded

if TYPE_CHECKING:
    from khuligan_gui.storage.records import Records


class Recorder(QObject):
    # The cause, when a game could not be recorded. It is tried again with the next one.
    failed = Signal(str)
    # The Damage, when a damaged database was set aside.
    damaged = Signal(object)
    judged = Signal()

    def __init__(self, controller: Controller, solving: Solving, folder: Path) -> None:
        super().__init__()
        self._controller, self._solving, self._folder = controller, solving, folder
        self._unrecorded = Unrecorded(folder)
        self._unjudged: list[str] = []
        controller.ended.connect(self._record_ending)
        controller.replaced.connect(self.record_opened)

    @cached_property
    def records(self) -> "Records":
        from khuligan_gui.storage.records import Records

        return Records(self._folder)

    def record_opened(self, *games: Game) -> None:
        """For the game on the table and others found, any of which may have ended in a kill."""
        finished = [game for game in (*games, self._controller.game) if game.position.finished]
        self.flush()
        for game in finished:
            if game.id not in self._unrecorded.games and not self._tried(self.records.add, game):
                self._unrecorded.add(game)

    def _record_ending(self) -> None:
        game = self._controller.game
        if not self._tried(self.records.finish, game):
            self._unrecorded.add(game)
        elif game.id in self._unrecorded.games:
            self._unrecorded.remove(game)

    def flush(self) -> None:
        for game in list(self._unrecorded.games.values()):
            if not self._tried(self.records.finish, game):
                return
            self._unrecorded.remove(game)

    def _tried(self, record: Callable[[Game], None], game: Game) -> bool:
        try:
            record(game)
        except StorageError as error:
            self.failed.emit(str(error))
            return False
        finally:
            while self.records.damage:
                self.damaged.emit(self.records.damage.pop())
        return True

    def judge(self) -> None:
        """Work out what is missing. Only the records' window needs it, so only it asks."""
        try:
            self._unjudged = self.records.unjudged()
        except StorageError:
            return
        self._judge_next()

    def stop_judging(self) -> None:
        self._solving.withdraw(self)

    def _judge_next(self) -> None:
        while self._unjudged:
            try:
                game = self.records.game(self._unjudged.pop(0))
            except StorageError:
                continue
            self._solving.ask(self, Topic.ACCOUNTS, game.history, partial(self._store, game))
            return
        self.judged.emit()

    def _store(self, game: Game, accounts: tuple[Account, ...] | None) -> None:
        try:
            if accounts:
                self.records.judge(game, [(account.luck, account.lost) for account in accounts])
                self._judge_next()
                return
        except StorageError as error:
            self.failed.emit(str(error))
        self.judged.emit()
