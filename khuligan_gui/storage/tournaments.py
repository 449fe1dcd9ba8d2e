"""Tournaments in the records. Each is read with its people and its games as they are now."""

import time
from collections.abc import Callable
from sqlite3 import Connection
from typing import NamedTuple

from khuligan_gui.core.game import Game
from khuligan_gui.core.ledger import Booking, Outcome
from khuligan_gui.core.series import Series, SeriesKind
from khuligan_gui.core.tournament import course
from khuligan_gui.core.tournament.state import Table, Totals, Tournament, totals_of
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.records import Records
from khuligan_gui.storage.tables import evenings, ledgers, people
from khuligan_gui.storage.tournament_json import from_series, title_of, to_series


class Spoilt(NamedTuple):
    """One whose details make no sense. They are left as they are, to be mended or replaced."""

    id: str
    started: int
    title: str
    cause: str


def get(records: Records, tournament_id: str) -> Tournament | Spoilt | None:
    return records.run(lambda db: _read(db, tournament_id))


def listed(records: Records, count: int = -1) -> list[Tournament | Spoilt]:
    """The latest first: all of them, or that many."""
    query = "SELECT id FROM series WHERE kind = ? ORDER BY started DESC, rowid DESC LIMIT ?"

    def listed(db: Connection) -> list[Tournament | Spoilt]:
        rows = db.execute(query, (SeriesKind.TOURNAMENT, count)).fetchall()
        return [found for (each,) in rows if (found := _read(db, each))]

    return records.run(listed)


def add(records: Records, tournament: Tournament) -> None:
    records.run(lambda db: _store(db, tournament), writes=True)


def change(
    records: Records, tournament_id: str, how: Callable[[Tournament], Tournament]
) -> Tournament:
    """Read and written in one transaction, so that a second window's results are not lost."""

    def change(db: Connection) -> Tournament:
        found = _read(db, tournament_id)
        if not isinstance(found, Tournament):
            raise StorageError(found.cause if found else gone())
        if (changed := how(found)) != found:
            _store(db, changed)
        return changed

    return records.run(change, writes=True)


def call_off(records: Records, tournament_id: str) -> None:
    """Remove one in which no table has begun."""

    def call_off(db: Connection) -> None:
        found = _read(db, tournament_id)
        if not isinstance(found, Tournament) or found.has_begun:
            raise StorageError(_("a round that has begun cannot be taken away"))
        db.execute("DELETE FROM series WHERE id = ?", (tournament_id,))

    records.run(call_off, writes=True)


def delete(records: Records, tournament_id: str) -> None:
    """The games that its tables played on the screen stay in the records, as an evening."""

    def delete(db: Connection) -> None:
        found = ledgers.series(db, tournament_id)
        if found is None or found.kind is not SeriesKind.TOURNAMENT:
            return
        if ledgers.whole_ledger(db, tournament_id).bookings:
            _store_series(db, Series(found.id, started=found.started))
        else:
            db.execute("DELETE FROM series WHERE id = ?", (tournament_id,))

    records.run(delete, writes=True)


def catch_up(records: Records, game: Game) -> bool:
    """Record an undo or a correction of a finished game, which a kill kept from the records.

    Says whether it was an undo.
    """
    booking = records.run(lambda db: ledgers.booking(db, game.id))
    if not booking or not game.played or evenings.played_at(game) < booking.played:
        return False
    if game.position.finished:
        if _totals(booking) != totals_of(game):
            records.finish(game)
        return False
    records.reopen(game)
    return booking.outcome is Outcome.FINISHED


def gone() -> str:
    return _("this tournament is no longer in the records")


def _store(db: Connection, tournament: Tournament) -> None:
    _store_series(db, to_series(tournament))


def _store_series(db: Connection, series: Series) -> None:
    was = db.execute("SELECT changed FROM series WHERE id = ?", (series.id,)).fetchone()
    changed = max(int(time.time()), was[0] + 1 if was else 0)
    ledgers.store_series(db, series, changed)


def _read(db: Connection, tournament_id: str) -> Tournament | Spoilt | None:
    series = ledgers.series(db, tournament_id)
    if series is None or series.kind is not SeriesKind.TOURNAMENT:
        return None
    try:
        tournament = from_series(series)
    except StorageError as error:
        return _spoilt(series, error)
    known = [people.by_id(db, person.id) or person for person, _out in tournament.entrants]
    booked = {booking.id: booking for booking in ledgers.whole_ledger(db, series.id).bookings}
    rounds = tuple(
        tuple(_as_booked(table, booked.get(table.game_id)) for table in tables)
        for tables in tournament.rounds
    )
    return course.with_final_checked(course.with_people(tournament._replace(rounds=rounds), known))


def _spoilt(series: Series, error: StorageError) -> Spoilt:
    return Spoilt(series.id, series.started, title_of(series), str(error))


def _as_booked(table: Table, booking: Booking | None) -> Table:
    """The records know of every ending and correction of a game, wherever it was made."""
    if not booking or table.is_typed or len(booking.entries) != len(table.seats):
        return table
    if booking.outcome is not Outcome.FINISHED:
        # A game that has just ended again is in its table before it is booked.
        return table
    return table._replace(totals=_totals(booking), unfinished=None)


def _totals(booking: Booking) -> Totals:
    return tuple(entry.points if entry.games else None for entry in booking.entries)
