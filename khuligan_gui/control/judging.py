"""Works out luck and skill for the recorded games that still lack them."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.recording import Recording
from khuligan_gui.control.solving import Solving
from khuligan_gui.control.worker import Topic
from khuligan_gui.core.game import Game
from khuligan_gui.solver.findings import Account
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.records import Records


class Judging(QObject):
    """Only the records' screen needs them, so it alone starts this."""

    # How many games are still to be judged.
    progressed = Signal(int)
    finished = Signal()

    def __init__(self, recording: Recording, solving: Solving, parent: QObject) -> None:
        super().__init__(parent)
        self._recording, self._solving = recording, solving
        self._waiting: list[str] = []

    def start(self) -> None:
        self._waiting = self._recording.read(Records.unjudged, [])
        self._judge_next()

    def stop(self) -> None:
        self._solving.withdraw(self)

    def _judge_next(self) -> None:
        while self._waiting:
            self.progressed.emit(len(self._waiting))
            try:
                game = self._recording.records.game(self._waiting.pop(0))
            except StorageError:
                continue
            self._solving.ask(self, Topic.ACCOUNTS, game.history, partial(self._store, game))
            return
        self.finished.emit()

    def _store(self, game: Game, accounts: tuple[Account, ...] | None) -> None:
        def store(records: Records) -> bool:
            records.judge(game, [(account.luck, account.lost) for account in accounts or ()])
            return True

        if accounts and self._recording.read(store, False):
            self._judge_next()
        else:
            self.finished.emit()
