"""Tournaments, and the game of one that is on the table."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from khuligan_gui.control.recording import Recording
from khuligan_gui.core.counted import uncounted
from khuligan_gui.core.game import Game
from khuligan_gui.core.modes import TOURNAMENT
from khuligan_gui.core.people import Person
from khuligan_gui.core.tournament import course
from khuligan_gui.core.tournament.state import Terms, Tournament
from khuligan_gui.storage import tournaments
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.records import Records
from khuligan_gui.storage.tournaments import Spoilt

Change = Callable[[Tournament], Tournament]


class Tournaments:
    """Every game passes `admit` on its way to the table, and every change of it `follow`.

    A table's game is kept in its tournament move by move, so tables can take turns at the screen.
    What the host asks for raises Refused or StorageError, which is the caller's to explain.
    """

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        # The one whose game is on the table, as it stood when that was last stored.
        self.live: Tournament | None = None
        self._followed: Game | None = None

    def listed(self, count: int = -1) -> list[Tournament | Spoilt]:
        return self.recording.read(partial(tournaments.listed, count=count), [])

    def get(self, tournament_id: str) -> Tournament:
        self.recording.flush()
        found = self.recording.read(lambda records: tournaments.get(records, tournament_id), None)
        if not isinstance(found, Tournament):
            raise StorageError(found.cause if found else tournaments.gone())
        return found

    def begin(self, people: Sequence[Person], terms: Terms) -> Tournament:
        new = course.begun(people, terms, int(time.time()))
        self.recording.edit(lambda records: tournaments.add(records, new))
        return new

    def change(self, tournament_id: str, how: Change) -> Tournament:
        now = self.recording.edit(lambda records: tournaments.change(records, tournament_id, how))
        if self.live and self.live.id == now.id:
            self.live = now
        return now

    def call_off(self, tournament_id: str) -> None:
        self.recording.edit(partial(self._remove, tournaments.call_off, tournament_id))

    def delete(self, tournament_id: str) -> None:
        self.recording.edit(partial(self._remove, tournaments.delete, tournament_id))

    def admit(self, game: Game) -> Game:
        """A game that no table here knows of is an ordinary one."""
        self.live = self._followed = None
        if game.setup.kind != TOURNAMENT:
            return game
        # Trouble with the records says nothing against it.
        if self.recording.read(partial(self._take_up, game), True):
            self._followed = self._further(game)
            return self._followed
        ordinary = game._replace(setup=game.setup._replace(kind=""))
        return ordinary if game.position.finished else uncounted(game)

    def follow(self, game: Game) -> None:
        before = self._followed
        if before and before.id == game.id and before.history.moves != game.history.moves:
            self._followed = game
            self.recording.read(partial(self._store, game), None)

    def _remove(
        self, how: Callable[[Records, str], None], tournament_id: str, records: Records
    ) -> None:
        """Its game on the table can be played out, with nowhere to report to."""
        how(records, tournament_id)
        if self.live and self.live.id == tournament_id:
            self.live = self._followed = None

    def _further(self, game: Game) -> Game:
        """The next move of a copy that is behind its table would wipe the table's later ones."""
        spot = self.live and self.live.spot_of(game.id)
        kept = self.live.at(spot).unfinished if self.live and spot else None
        moves = game.history.moves
        is_behind = kept and moves == kept.history.moves[:-1][: len(moves)]
        return kept if kept and is_behind else game

    def _take_up(self, game: Game, records: Records) -> bool:
        found = tournaments.get(records, game.series)
        if not isinstance(found, Tournament) or (spot := found.spot_of(game.id)) is None:
            return False
        self.live, table = found, found.at(spot)
        # A kill may have come between the autosave and the records.
        is_undone = tournaments.catch_up(records, game)
        kept = table.unfinished.history.cursor if table.unfinished else 0
        if is_undone or (not table.totals and game.history.cursor > kept):
            self._store(game, records)
        return True

    def _store(self, game: Game, records: Records) -> None:
        self.live = tournaments.change(records, game.series, partial(course.with_game, game=game))
