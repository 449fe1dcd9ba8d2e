"""Works out luck and skill for the recorded games that still lack them."""

from collections import deque
from collections.abc import Container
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

    progressed = Signal()
    # Also when the solver or the disk fails, with games still unjudged.
    finished = Signal()

    def __init__(self, recording: Recording, solving: Solving, parent: QObject) -> None:
        super().__init__(parent)
        self._recording, self._solving = recording, solving
        self._waiting: deque[str] = deque()
        self.is_at_work, self.done, self.total = False, 0, 0

    def start(self) -> None:
        self.stop()
        unjudged = self._recording.read(Records.unjudged, list[str]())
        self._waiting = deque(unjudged)
        self.is_at_work, self.done, self.total = True, 0, len(unjudged)
        self._judge_next()

    def prefer(self, game_ids: Container[str]) -> None:
        """These go before the rest."""
        self._waiting = deque(sorted(self._waiting, key=lambda game_id: game_id not in game_ids))

    def stop(self) -> None:
        self.is_at_work = False
        self._solving.withdraw(self)

    def _judge_next(self) -> None:
        while self._waiting:
            self.done = self.total - len(self._waiting)
            self.progressed.emit()
            try:
                game = self._recording.records.game(self._waiting.popleft())
            except StorageError:
                continue
            self._solving.ask(self, Topic.ACCOUNTS, game.history, partial(self._store, game))
            return
        self._finish()

    def _store(self, game: Game, accounts: tuple[Account, ...] | None) -> None:
        def store(records: Records) -> bool:
            records.judge(game, [(account.luck, account.lost) for account in accounts or ()])
            return True

        if accounts and self._recording.read(store, False):
            self._judge_next()
        else:
            self._finish()

    def _finish(self) -> None:
        self.is_at_work = False
        self.finished.emit()
