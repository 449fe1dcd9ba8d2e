"""Rows that the program never writes. SQLite has no checksums, so only these betray a bad byte."""

import re
from sqlite3 import Connection, DatabaseError, OperationalError

from khuligan_gui.core.people import COLOURS, PORTRAITS, guest_seat
from khuligan_gui.core.players import MAX_NAME, Bot, tidy
from khuligan_gui.core.series import SeriesKind
from khuligan_gui.i18n import _
from khuligan_gui.storage.tables import ledgers, people

_MOST = 10**13
_FIGURES = "total, won, hooligans, ones, twos, threes, fours, fives, sixes, head_start, has_left"
_BOTS = (None, *Bot)
SCORES = re.compile("([0-9]{0,3},){6}[0-9]{0,3}")


class Damaged(DatabaseError):
    """Damage that SQLite itself does not notice."""

    def __init__(self) -> None:
        super().__init__(_("the database is damaged"))


def _id(column: str, shortest: int = 1) -> str:
    # Text functions stop at a zero byte, which the length in bytes gives away.
    return f"""(length({column}) BETWEEN {shortest} AND 100
                AND {column} NOT GLOB '*[^A-Za-z0-9_.:-]*'
                AND length({column}) = length(CAST({column} AS BLOB)))"""


def _counts(*columns: str) -> str:
    return " AND ".join(f"{column} BETWEEN 0 AND {_MOST - 1}" for column in columns)


_SOUND = {
    "games": f"{_id('id')} AND marks BETWEEN 0 AND 999999999",
    "deleted": _id("id"),
    "results": f"""is_result(name, bot, scores) AND (place IS NULL OR place BETWEEN 1 AND 1000)
        AND min({_FIGURES}) >= 0 AND max({_FIGURES}) < 1000000000""",
    "people": f"is_person(id, name, key) AND colour BETWEEN 0 AND {COLOURS - 1}"
    f" AND portrait BETWEEN 0 AND {PORTRAITS - 1}",
    "series": f"{_id('id')} AND is_series(kind, details)",
    "bookings": f"{_id('id')} AND {_id('series')} AND {_counts('depth', 'take_backs')}"
    f" AND {_id('table_before', 0)} AND {_id('table_after', 0)}",
    "entries": _counts("games", "wins", "points"),
    "payments": f"{_id('id')} AND {_id('series')} AND {_id('carried_to', 0)}"
    f" AND {_counts('depth')} AND chips > 0",
}
_MISSING_PEOPLE = """
    SELECT person FROM results UNION SELECT person FROM entries UNION SELECT person FROM progress
    UNION SELECT payer FROM payments UNION SELECT receiver FROM payments
    EXCEPT SELECT id FROM people"""
# In two halves, as SQLite's own sum could overflow.
_SUM = "sum({0} >> 32) * 4294967296.0 + sum({0} & 0xFFFFFFFF)"
_UNSOUND_BOOKINGS = f"""
    SELECT id FROM bookings LEFT JOIN entries ON booking = id GROUP BY id
    HAVING count(seat) = 0 OR count(seat) != max(seat) + 1
        OR {_SUM.format("chips")} != 0 OR {_SUM.format("prepaid")} != 0
        OR outcome = 'finished' AND count(seat) < (SELECT count(*) FROM results WHERE game = (
            SELECT number FROM games WHERE games.id = bookings.id))"""
_MISSING_SEATS = """
    SELECT 1 FROM files LEFT JOIN results USING (game) GROUP BY game
    HAVING count(seat) IS NOT max(seat) + 1"""


def refuse_damage(db: Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged
    refuse_unsound_rows(db)
    if missing_people(db) or unsound_bookings(db):
        raise Damaged


def refuse_unsound_rows(db: Connection) -> None:
    queries = (*(f"SELECT 1 FROM {rows}" for rows in _unsound(db).values()), _MISSING_SEATS)
    try:
        is_sound = not any(db.execute(query).fetchone() for query in queries)
    except OperationalError as error:
        # Text that is not UTF-8 cannot even be handed to the functions above.
        if "user-defined function" not in str(error):
            raise
        is_sound = False
    if not is_sound:
        raise Damaged


def drop_unsound_rows(db: Connection) -> set[str]:
    """Gives the names of the tables that had any."""
    unsound = _unsound(db).items()
    return {table for table, rows in unsound if db.execute(f"DELETE FROM {rows}").rowcount}


def missing_people(db: Connection) -> list[str]:
    return [row[0] for row in db.execute(_MISSING_PEOPLE) if guest_seat(row[0]) is None]


def unsound_bookings(db: Connection) -> list[str]:
    return [row[0] for row in db.execute(_UNSOUND_BOOKINGS)]


def is_account_id(text: str) -> bool:
    return bool(text.startswith(people.BOT) or people.ID.fullmatch(text))


def _unsound(db: Connection) -> dict[str, str]:
    """For each table, the SQL after FROM that chooses its unsound rows."""
    db.create_function("is_person", 3, _is_person)
    db.create_function("is_result", 3, _is_result)
    db.create_function("is_series", 2, _is_series)
    found = {}
    for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        columns = db.execute(f"PRAGMA table_info('{table}')")
        types = [
            f"typeof({name}) IN ('{kind.lower()}', '{kind.lower() if needed or key else 'null'}')"
            for _number, name, kind, needed, _default, key in columns
        ]
        conditions = " AND ".join([*types, f"({_SOUND.get(table, 1)})"])
        found[table] = f"{table} WHERE NOT ({conditions})"
    return found


def _is_person(person_id: str, name: str, key: str | None) -> bool:
    is_named = bool(tidy(name)) and len(name) <= MAX_NAME
    is_bot = person_id.startswith(people.BOT)
    is_own = is_account_id(person_id) and guest_seat(person_id) is None
    return is_named and is_own and is_bot == (key is None)


def _is_result(name: str, bot: str | None, scores: str | None) -> bool:
    has_scores = scores is None or bool(SCORES.fullmatch(scores))
    return len(name) <= MAX_NAME and bot in _BOTS and has_scores


def _is_series(kind: str, details: str | None) -> bool:
    return kind in list(SeriesKind) and (details is None or type(ledgers.loaded(details)) is dict)
