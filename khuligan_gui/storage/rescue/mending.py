"""Works out again the rows that damage took, from the rows that say the same."""

import json
import zlib
from sqlite3 import Connection

from khuligan_gui.core.game import Game
from khuligan_gui.core.ledger import Paying
from khuligan_gui.core.people import Person
from khuligan_gui.core.players import MAX_NAME, person, tidy
from khuligan_gui.storage.tables import evenings, games, ledgers, people, soundness


def mend_games(db: Connection, version: int) -> int:
    """A game's moves give all its other rows. Gives the number of games known to be lost."""
    numbers = "SELECT number FROM games UNION SELECT game FROM files UNION SELECT game FROM results"
    seen = len(db.execute(numbers).fetchall())
    if version > 1:
        _mend_people(db)
    incomplete = []
    query = """SELECT game, data, played, (SELECT iif(count(*) = max(seat) + 1, count(*), 0)
                                           FROM results WHERE game = files.game)
               FROM files LEFT JOIN games ON game = number"""
    for number, data, played, seats in db.execute(query).fetchall():
        try:
            players = len(json.loads(zlib.decompress(data))["players"])
        except (zlib.error, ValueError, KeyError, TypeError):
            db.execute("DELETE FROM files WHERE game = ?", (number,))
            continue
        # Only a game in doubt is replayed.
        if played is None or seats != players:
            incomplete.append((number, data, played))
    whose = {
        number: dict(db.execute("SELECT seat, person FROM results WHERE game = ?", (number,)))
        for number, _data, _played in incomplete
    }
    db.executemany("DELETE FROM games WHERE number = ?", ((number,) for number in whose))
    db.execute("DELETE FROM games WHERE number NOT IN (SELECT game FROM results)")
    db.execute("DELETE FROM games WHERE id IN (SELECT id FROM deleted)")
    for table in ("results", "files"):
        db.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT number FROM games)")
    db.execute("PRAGMA foreign_keys = ON")
    for number, data, played in incomplete:
        game = games.unpacked(data)
        if game and game.position.finished:
            ids = _ids(db, game, version, whose[number])
            when = evenings.played_at(game) if played is None else played
            games.store(db, game, ids, when, zlib.decompress(data))
    return max(0, seen - int(db.execute("SELECT count(*) FROM games").fetchone()[0]))


def _ids(db: Connection, game: Game, version: int, recorded: dict[int, str]) -> list[str]:
    if version == 1:
        return list(map(person, game.people))
    booking = ledgers.booking(db, game.id)
    if booking and len(booking.entries) >= game.position.seats:
        return [entry.person for entry in booking.entries]
    ids = people.account_ids(db, games.with_people(db, game._replace(series="")).setup.players)
    return [recorded.get(seat, account) for seat, account in enumerate(ids)]


def _mend_people(db: Connection) -> None:
    """Each result has the name that its person had then."""
    for number, person_id in enumerate(soundness.missing_people(db)):
        query = "SELECT name FROM results WHERE person = ? ORDER BY game DESC"
        (name,) = db.execute(query, (person_id,)).fetchone() or ("",)
        name = tidy(name)[:MAX_NAME] or "?"
        if not soundness.is_account_id(person_id):
            garbled = Person.guest(0)._replace(id=person_id)
            people.merge(db, garbled, people.by_name(db, name) or people.make(db, name))
            continue
        name = name if person_id.startswith(people.BOT) else people.free_name(db, name)
        people.store(db, Person.guest(number)._replace(id=person_id, name=name), changed=0)


def mend_accounts(db: Connection) -> set[str]:
    """Books every game again whose booking is unsound. Gives the tables that were in doubt."""
    db.execute("DELETE FROM entries WHERE booking NOT IN (SELECT id FROM bookings)")
    was = {}
    for game_id in soundness.unsound_bookings(db):
        query = "SELECT series, paying FROM bookings WHERE id = ?"
        was[game_id] = db.execute(query, (game_id,)).fetchone()
        db.execute("DELETE FROM entries WHERE booking = ?", (game_id,))
        db.execute("DELETE FROM bookings WHERE id = ?", (game_id,))
    unbooked = "SELECT number, id FROM games WHERE id NOT IN (SELECT id FROM bookings)"
    for number, game_id in db.execute(unbooked + " ORDER BY played, number").fetchall():
        if game := games.as_stored(db, game_id):
            _book_again(db, game, number, *was.get(game_id, ("", None)))
    firsts = "SELECT series, min(time) FROM bookings GROUP BY series"
    for series, time in db.execute(firsts).fetchall():
        ledgers.begin_series(db, series, time)
    return {"bookings"} if was else set()


def _book_again(db: Connection, game: Game, number: int, series: str, paying: int | None) -> None:
    query = "SELECT person FROM results WHERE game = ? ORDER BY seat"
    ids = [row[0] for row in db.execute(query, (number,))]
    if len(ids) != game.position.seats:
        return
    after = "" if game.series else evenings.table_digest(game.evening)
    # A game that names no series is the first release's, and is taken to be paid as they all are.
    is_prepaid = game.settled or bool(not game.series and game.payouts)
    series = series or evenings.series_of(db, game, after)
    game = games.with_people(db, game)._replace(
        series=series, settled=is_prepaid if paying is None else paying == Paying.PREPAID
    )
    evenings.book(db, game, evenings.entries_of(game, ids), after)
