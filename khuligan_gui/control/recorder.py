"""Puts each finished game into the records, and has its luck and skill worked out."""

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
        # Games by id, each with whether it has just ended or was only opened.
        self._unrecorded: dict[str, tuple[Game, bool]] = {}
        self._unjudged: list[str] = []
        controller.ended.connect(self._record_ending)
        controller.replaced.connect(self.record_if_finished)

    @cached_property
    def records(self) -> "Records":
        from khuligan_gui.storage.records import Records

        return Records(self._folder)

    def record_if_finished(self) -> None:
        """For a game that was opened, or resumed after a kill just as it ended."""
        game = self._controller.game
        if game.position.finished:
            self._unrecorded.setdefault(game.id, (game, False))
        self.flush()

    def _record_ending(self) -> None:
        self._unrecorded[self._controller.game.id] = (self._controller.game, True)
        self.flush()

    def flush(self) -> None:
        if not self._unrecorded:
            return
        try:
            for game, has_just_ended in list(self._unrecorded.values()):
                (self.records.finish if has_just_ended else self.records.add)(game)
                del self._unrecorded[game.id]
        except StorageError as error:
            self.failed.emit(str(error))
        while self.records.damage:
            self.damaged.emit(self.records.damage.pop())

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
