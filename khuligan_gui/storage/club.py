"""The lists of the club's book, each for a period. People are given by their ids."""

import json
import zlib
from functools import cache, partial
from sqlite3 import Connection
from typing import NamedTuple

from khuligan_gui.core.game import Setup
from khuligan_gui.core.people import Person
from khuligan_gui.core.series import SeriesKind
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.records import Records, Variant
from khuligan_gui.storage.setup_json import setup_from_json
from khuligan_gui.storage.tables import ledgers, people
from khuligan_gui.storage.tables.games import RESULTS

# Seconds since 1970, both ends included.
Period = tuple[int, int]
EVER: Period = (-(2**63), 2**63 - 1)

_WITHIN = "played BETWEEN ? AND ?"
# A score that was only written down shows no choices, and would pass for faultless play.
_WAS_SEEN = f"NOT has_left AND NOT marks & {int(Variant.SCOREPAD)}"
_HIGH_SCORES = 50


class Member(NamedTuple):
    person: Person
    # For a bot: the character that it last played as, or else its level.
    bot: str = ""


class GameLine(NamedTuple):
    game_id: str
    played: int
    marks: int
    seats: int
    # The best total, and one who made it.
    total: int
    best: str
    packed: str

    @property
    def totals(self) -> list[tuple[str, int]]:
        """Of those who played to the end, the best first."""
        return sorted(_unpacked(self.packed), key=lambda pair: (-pair[1], pair[0] != self.best))


class Places(NamedTuple):
    played: int
    packed: str

    @property
    def places(self) -> dict[str, int]:
        return dict(_unpacked(self.packed))


class HighScore(NamedTuple):
    game_id: str
    played: int
    marks: int
    person: str
    total: int


class Outing(NamedTuple):
    """One person's game. The total is without any head start, and None for a leaver."""

    game_id: str
    played: int
    total: int | None
    chips: int
    luck: float | None
    lost: float | None


class Meetings(NamedTuple):
    """How often one person finished above another, level with them and below them."""

    rival: str
    above: int
    level: int
    below: int

    @property
    def games(self) -> int:
        return self.above + self.level + self.below


class EveningLine(NamedTuple):
    series_id: str
    started: int
    games: int
    # The best first.
    people: list[str]
    # Chips that are still to be paid.
    owed: int


def members(records: Records) -> dict[str, Member]:
    """Everyone who has a row of their own, bots too. Guests have none."""

    def members(db: Connection) -> dict[str, Member]:
        rows = db.execute("SELECT id, name, colour, portrait FROM people")
        found = {row[0]: Member(Person._make(row)) for row in rows}
        stored = cache(partial(_setup, db))
        latest = f"""SELECT id, seat, bot FROM {RESULTS} WHERE person = ?
                     ORDER BY game DESC LIMIT 1"""
        for bot_id in [each for each in found if each.startswith(people.BOT)]:
            game_id, seat, level = db.execute(latest, (bot_id,)).fetchone() or ("", 0, "regular")
            players = setup.players if (setup := stored(game_id)) else ()
            character = players[seat].character if seat < len(players) else ""
            found[bot_id] = found[bot_id]._replace(bot=character or level or "regular")
        return found

    return records.run(members)


def setup_of(records: Records, game_id: str) -> Setup | None:
    """Without replaying the game. None if it is gone or damaged."""
    return records.run(lambda db: _setup(db, game_id))


def _setup(db: Connection, game_id: str) -> Setup | None:
    query = "SELECT data FROM games JOIN files ON game = number WHERE id = ?"
    row = db.execute(query, (game_id,)).fetchone()
    try:
        return setup_from_json(json.loads(zlib.decompress(row[0]))) if row else None
    except (zlib.error, StorageError, TypeError, ValueError):
        return None


def games(records: Records, period: Period = EVER) -> list[GameLine]:
    """The latest first."""
    # Beside max(), SQLite takes a bare column from the row that has the maximum.
    query = f"""
        SELECT id, played, marks, count(*), max(total), person,
               group_concat(total || ' ' || person, char(10))
        FROM {RESULTS} WHERE NOT has_left AND {_WITHIN}
        GROUP BY game ORDER BY played DESC, game DESC"""
    return records.run(lambda db: list(map(GameLine._make, db.execute(query, period))))


def tables(records: Records, period: Period = EVER) -> list[Places]:
    """Who took which place in each game, the earliest first."""
    query = f"""SELECT played, group_concat(place || ' ' || person, char(10))
                FROM {RESULTS} WHERE place IS NOT NULL AND {_WITHIN}
                GROUP BY game ORDER BY played, game"""
    return records.run(lambda db: list(map(Places._make, db.execute(query, period))))


def high_scores(records: Records, mark: int, period: Period = EVER) -> list[HighScore]:
    """People's best totals, in the games with that mark; for 0, in those with none."""
    kind = f"marks & {int(mark)}" if mark else "marks = 0"
    query = f"""SELECT id, played, marks, person, total FROM {RESULTS}
                WHERE bot IS NULL AND NOT has_left AND {kind} AND {_WITHIN}
                ORDER BY total DESC, played LIMIT {_HIGH_SCORES}"""
    return records.run(lambda db: list(map(HighScore._make, db.execute(query, period))))


def marks_in_use(records: Records, period: Period = EVER) -> set[int]:
    query = f"""SELECT DISTINCT marks FROM games WHERE {_WITHIN}
                AND EXISTS (SELECT 1 FROM results WHERE game = number AND bot IS NULL)"""
    return records.run(lambda db: {marks for (marks,) in db.execute(query, period)})


def outings(records: Records, person: str, period: Period = EVER) -> list[Outing]:
    """The earliest first."""
    query = f"""
        SELECT id, played, CASE WHEN NOT has_left THEN total - head_start END, chips,
               CASE WHEN {_WAS_SEEN} THEN luck END, CASE WHEN {_WAS_SEEN} THEN lost END
        FROM {RESULTS} WHERE person = ? AND {_WITHIN} ORDER BY played, number"""
    return records.run(lambda db: list(map(Outing._make, db.execute(query, (person, *period)))))


def meetings(records: Records, person: str, period: Period = EVER) -> list[Meetings]:
    """With the most frequent rival first."""
    query = f"""
        SELECT rival.person, sum(own.place < rival.place), sum(own.place = rival.place),
               sum(own.place > rival.place)
        FROM results AS own JOIN games ON own.game = number
             JOIN results AS rival ON rival.game = own.game AND rival.person != own.person
        WHERE own.person = ? AND own.place IS NOT NULL AND rival.place IS NOT NULL AND {_WITHIN}
        GROUP BY rival.person ORDER BY count(*) DESC"""
    return records.run(lambda db: list(map(Meetings._make, db.execute(query, (person, *period)))))


def evenings(records: Records, period: Period = EVER, count: int = -1) -> list[EveningLine]:
    """The latest first: all of them, or that many. No matches and no tournaments."""
    query = """SELECT id, started FROM series WHERE kind = ? AND started BETWEEN ? AND ?
               ORDER BY started DESC, rowid DESC LIMIT ?"""

    def line(db: Connection, series_id: str, started: int) -> EveningLine:
        ledger = ledgers.ledger(db, series_id)
        table, owed = ledger.table().values(), ledger.owed()
        ranked = sorted(table, key=lambda entry: (-entry.chips, -entry.wins, -entry.points))
        present = [entry.person for entry in ranked] or list(owed)
        played = sum(booking.counts for booking in ledger.bookings)
        return EveningLine(series_id, started, played, present, sum((+owed).values()))

    def evenings(db: Connection) -> list[EveningLine]:
        found = db.execute(query, (SeriesKind.EVENING, *period, count)).fetchall()
        return [each for row in found if (each := line(db, *row)).people]

    return records.run(evenings)


def _unpacked(packed: str) -> list[tuple[str, int]]:
    """SQLite packs a game's seats into one text, which is far quicker than a row for each."""
    pairs = (seat.partition(" ") for seat in packed.split("\n"))
    return [(person, int(figure)) for figure, _space, person in pairs]
