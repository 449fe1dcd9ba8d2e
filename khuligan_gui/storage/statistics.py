"""What the records say: about people, high scores and the dice."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from khuligan_gui.core.players import person
from khuligan_gui.storage.records import Mark, Records

_RESULTS = "results JOIN games ON game = number"
_HIGH_SCORES = 50
# Enough to tell one game from another in a list.
_LISTED_SEATS = 12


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


_RESULT = (
    f"SELECT id, played, marks, seat, name, bot, total, won, hooligans, luck, lost FROM {_RESULTS}"
)


def local_time(played: int) -> datetime:
    # Windows cannot convert times before 1970 or in the far future, which a file may claim.
    return datetime.fromtimestamp(max(2 * 86_400, min(played, 2**34)))


def people(records: Records) -> list[Person]:
    """The busiest first, each under the latest spelling of the name."""
    query = """
        SELECT (SELECT name FROM results WHERE person = r.person AND bot IS NULL
                ORDER BY game DESC LIMIT 1),
               count(DISTINCT game), sum(won), avg(total), max(total), sum(hooligans)
        FROM results AS r WHERE bot IS NULL GROUP BY person ORDER BY 2 DESC, person"""
    return records.run(lambda db: list(map(Person._make, db.execute(query))))


def results_of(records: Records, name: str) -> list[Result]:
    """One person's games, the earliest first."""
    clause = "WHERE person = ? AND bot IS NULL ORDER BY played, number"
    return _results(records, clause, person(name))


def all_results(records: Records) -> list[Result]:
    return _results(records, "ORDER BY played, number, seat")


def high_scores(records: Records, mark: Mark | None) -> list[Result]:
    """People's best totals, in the games with that mark or in those with none."""
    kind = f"marks & {int(mark)}" if mark else "marks = 0"
    clause = f"WHERE bot IS NULL AND {kind} ORDER BY total DESC, played LIMIT ?"
    return _results(records, clause, _HIGH_SCORES)


def _results(records: Records, clause: str, *values: object) -> list[Result]:
    query = f"{_RESULT} {clause}"
    return records.run(lambda db: list(map(Result._make, db.execute(query, values))))


def games(records: Records, skipped: int, count: int) -> list[Listed]:
    """A page of the games, the latest first."""
    page = """SELECT number, id, played, marks, (SELECT count(*) FROM results WHERE game = number)
              FROM games ORDER BY played DESC, number DESC LIMIT ? OFFSET ?"""
    best = "SELECT name, total FROM results WHERE game = ? ORDER BY total DESC, seat LIMIT ?"
    return records.run(
        lambda db: [
            Listed._make((*game, db.execute(best, (number, _LISTED_SEATS)).fetchall()))
            for number, *game in db.execute(page, (count, skipped)).fetchall()
        ]
    )


def faces(records: Records) -> dict[Thrower, tuple[int, ...]]:
    """How often each face, 1 to 6, came up."""
    query = f"""
        SELECT CASE WHEN bot IS NOT NULL THEN '{Thrower.BOTS}'
                    WHEN marks & {int(Mark.REAL_DICE)} THEN '{Thrower.REAL_DICE}'
                    ELSE '{Thrower.PEOPLE}' END,
               sum(ones), sum(twos), sum(threes), sum(fours), sum(fives), sum(sixes)
        FROM {_RESULTS} GROUP BY 1"""
    return records.run(lambda db: {Thrower(row[0]): row[1:] for row in db.execute(query)})
