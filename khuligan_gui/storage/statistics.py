"""What the records say: about people, high scores and the dice."""

from datetime import datetime
from enum import StrEnum
from sqlite3 import Connection
from typing import Any, NamedTuple

from khuligan_gui.core.dice import SECTORS
from khuligan_gui.core.players import person
from khuligan_gui.storage.errors import OnProgress
from khuligan_gui.storage.records import Mark, Records, Variant
from khuligan_gui.storage.tables import games as game_rows
from khuligan_gui.storage.tables import people as people_rows
from khuligan_gui.storage.tables.games import RESULTS

_NAME = """CASE WHEN bot IS NOT NULL THEN name ELSE coalesce(
    (SELECT name FROM people WHERE people.id = person), guest_name(person)) END"""
# A leaver's game counts for its chips alone.
_PLAYED = "bot IS NULL AND NOT has_left"
_HIGH_SCORES = 50
# Enough to tell one game from another in a list.
_LISTED_SEATS = 12
_REPLAYED_AT_ONCE = 100


class Person(NamedTuple):
    name: str
    games: int
    wins: int
    mean: float
    best: int
    hooligans: int


class Result(NamedTuple):
    """One seat in one game. The time is in seconds since 1970."""

    game_id: str
    played: int
    marks: int
    seat: int
    name: str
    bot: str | None
    total: int
    won: int
    hooligans: int
    luck: float | None
    lost: float | None


class Career(NamedTuple):
    """All of one person's games. `mean` and `best` are None if they have left every one."""

    id: str
    name: str
    games: int
    wins: int
    mean: float | None
    best: int | None
    hooligans: int
    chips: int


class Line(NamedTuple):
    """A result in full. Its total includes the head start."""

    result: Result
    person: str
    series: str
    # None for a leaver.
    place: int | None
    # By sector; None where a leaver had not played it.
    scores: tuple[int | None, ...]
    chips: int
    head_start: int


class Listed(NamedTuple):
    game_id: str
    played: int
    marks: int
    seats: int
    # Names and totals, the best first.
    best: list[tuple[str, int]]


class Thrower(StrEnum):
    PEOPLE = "people"
    BOTS = "bots"
    REAL_DICE = "real"


_COLUMNS = f"id, played, marks, seat, {_NAME}, bot, total, won, hooligans, luck, lost"
_RESULT = f"SELECT {_COLUMNS} FROM {RESULTS}"
_EVER = (-(2**63), 2**63 - 1)


def local_time(played: int) -> datetime:
    # Windows cannot convert times before 1970 or in the far future, which a file may claim.
    return datetime.fromtimestamp(max(2 * 86_400, min(played, 2**34)))


def careers(records: Records, period: tuple[int, int] = _EVER) -> list[Career]:
    """Everyone with a recorded game in the period, ends included, the busiest first."""
    # Chips are summed in two halves, since SQLite's own sum of the largest stakes overflows.
    query = f"""
        SELECT person, {_NAME}, count(DISTINCT game) FILTER (WHERE NOT has_left), sum(won),
               avg(total - head_start) FILTER (WHERE NOT has_left),
               max(total - head_start) FILTER (WHERE NOT has_left),
               sum(hooligans AND NOT has_left), sum(chips >> 32), sum(chips & 0xFFFFFFFF)
        FROM {RESULTS} WHERE bot IS NULL AND played BETWEEN ? AND ? GROUP BY person"""
    rows = records.run(lambda db: db.execute(query, period).fetchall())
    found = (Career._make((*row[:7], (row[7] << 32) + row[8])) for row in rows)
    return sorted(found, key=lambda career: (-career.games, person(career.name)))


def game_count(records: Records) -> int:
    return records.run(lambda db: int(db.execute("SELECT count(*) FROM games").fetchone()[0]))


def people(records: Records) -> list[Person]:
    """Those who have played a game to its end, the busiest first."""
    return [Person._make(career[1:7]) for career in careers(records) if career.games]


def results_of(records: Records, name: str) -> list[Result]:
    """One person's games, the earliest first."""
    someone = records.run(lambda db: people_rows.by_name(db, name))
    clause = f"WHERE person = ? AND {_PLAYED} ORDER BY played, number"
    return _results(records, clause, someone.id) if someone else []


def lines(
    records: Records,
    period: tuple[int, int] = _EVER,
    with_scores: bool = True,
    on_progress: OnProgress | None = None,
) -> list[Line]:
    """Every seat of every game in the period, the earliest first.

    The first time, the scores of the first release's games are found by replaying them.
    """
    if with_scores:
        _fill_scores(records, on_progress)
    query = f"""
        SELECT {_COLUMNS}, person, (SELECT series FROM bookings WHERE bookings.id = games.id),
               place, scores, chips, head_start
        FROM {RESULTS} WHERE played BETWEEN ? AND ? ORDER BY played, number, seat"""

    def line(row: tuple[Any, ...]) -> Line:
        someone, series, place, written, chips, head_start = row[-6:]
        cells = written.split(",") if written and with_scores else [""] * len(SECTORS)
        scores = tuple(int(cell) if cell else None for cell in cells)
        return Line(Result._make(row[:-6]), someone, series or "", place, scores, chips, head_start)

    return records.run(lambda db: list(map(line, db.execute(query, period))))


def _fill_scores(records: Records, on_progress: OnProgress | None) -> None:
    lacking = f"SELECT DISTINCT number, id FROM {RESULTS} WHERE scores IS NULL"
    waiting = records.run(lambda db: db.execute(lacking).fetchall())

    def fill(db: Connection) -> None:
        for number, game_id in batch:
            game = game_rows.as_stored(db, game_id)
            for seat, sheet in enumerate(game.position.sheets if game else ()):
                change = "UPDATE results SET scores = ? WHERE game = ? AND seat = ?"
                db.execute(change, (game_rows.scores(sheet), number, seat))

    # In short transactions, so that another window is never kept waiting.
    for start in range(0, len(waiting), _REPLAYED_AT_ONCE):
        batch = waiting[start : start + _REPLAYED_AT_ONCE]
        records.run(fill, writes=True)
        if on_progress:
            on_progress(start + len(batch), len(waiting))


def all_results(records: Records) -> list[Result]:
    return _results(records, "ORDER BY played, number, seat")


def high_scores(records: Records, mark: Mark | Variant | None) -> list[Result]:
    """People's best totals, in the games with that mark or in those with none."""
    kind = f"marks & {int(mark)}" if mark else "marks = 0"
    clause = f"WHERE {_PLAYED} AND {kind} ORDER BY total DESC, played LIMIT ?"
    return _results(records, clause, _HIGH_SCORES)


def _results(records: Records, clause: str, *values: object) -> list[Result]:
    query = f"{_RESULT} {clause}"
    return records.run(lambda db: list(map(Result._make, db.execute(query, values))))


def games(records: Records, skipped: int, count: int) -> list[Listed]:
    """A page of the games, the latest first."""
    page = """SELECT number, id, played, marks, (SELECT count(*) FROM results WHERE game = number)
              FROM games ORDER BY played DESC, number DESC LIMIT ? OFFSET ?"""
    best = f"""SELECT {_NAME}, total FROM results WHERE game = ?
               ORDER BY has_left, total DESC, seat LIMIT ?"""
    return records.run(
        lambda db: [
            Listed._make((*game, db.execute(best, (number, _LISTED_SEATS)).fetchall()))
            for number, *game in db.execute(page, (count, skipped)).fetchall()
        ]
    )


def faces(records: Records, period: tuple[int, int] = _EVER) -> dict[Thrower, tuple[int, ...]]:
    """How often each face, 1 to 6, came up."""
    query = f"""
        SELECT CASE WHEN bot IS NOT NULL THEN '{Thrower.BOTS}'
                    WHEN marks & {int(Mark.REAL_DICE)} THEN '{Thrower.REAL_DICE}'
                    ELSE '{Thrower.PEOPLE}' END,
               sum(ones), sum(twos), sum(threes), sum(fours), sum(fives), sum(sixes)
        FROM {RESULTS} WHERE played BETWEEN ? AND ? GROUP BY 1"""
    return records.run(lambda db: {Thrower(row[0]): row[1:] for row in db.execute(query, period)})
