"""The rows of series, bookings and payments."""

import hashlib
import json
from itertools import groupby
from sqlite3 import Connection
from typing import Any

from khuligan_gui.core.ledger import Booking, Entry, Ledger, Outcome, Paying, Payment
from khuligan_gui.core.series import Series, SeriesKind

_BOOKINGS = """
    SELECT id, series, outcome, time, depth, paying, take_backs, table_before, table_after,
           played, person, games, wins, points, chips, prepaid
    FROM bookings JOIN entries ON booking = id WHERE {} = ?
    ORDER BY time, depth, bookings.rowid, seat"""


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:32]


def series(db: Connection, series_id: str) -> Series | None:
    query = "SELECT kind, started, title, details FROM series WHERE id = ?"
    if not (row := db.execute(query, (series_id,)).fetchone()):
        return None
    kind, started, title, details = row
    kind = SeriesKind(kind) if kind in list(SeriesKind) else SeriesKind.EVENING
    return Series(series_id, kind, started, title, loaded(details))


def loaded(text: str | None) -> Any:
    """Stored JSON, or None if there is none or the disk has garbled it."""
    try:
        return json.loads(text or "null")
    except ValueError:
        return None


def store_series(db: Connection, stored: Series, changed: int) -> None:
    details = None if stored.details is None else json.dumps(stored.details, allow_nan=False)
    row = (stored.id, stored.kind, stored.started, stored.title, details, changed)
    db.execute("INSERT OR REPLACE INTO series VALUES (?, ?, ?, ?, ?, ?)", row)


def begin_series(db: Connection, series_id: str, time: int) -> None:
    """An evening, unless the series is known. One that nobody has edited dates from its games."""
    db.execute(
        """INSERT INTO series VALUES (?, ?, ?, '', NULL, 0) ON CONFLICT (id) DO UPDATE
           SET started = excluded.started WHERE excluded.started < started AND NOT changed""",
        (series_id, SeriesKind.EVENING, time),
    )


def whole_ledger(db: Connection, series_id: str) -> Ledger:
    query = "SELECT * FROM payments WHERE series = :id OR carried_to = :id ORDER BY time, rowid"
    payments = tuple(map(Payment._make, db.execute(query, {"id": series_id})))
    return Ledger(series_id, _bookings(db, "series", series_id), payments)


def ledger(db: Connection, series_id: str) -> Ledger:
    return whole_ledger(db, series_id).in_force()


def booking(db: Connection, game_id: str) -> Booking | None:
    return next(iter(_bookings(db, "id", game_id)), None)


def _bookings(db: Connection, column: str, value: str) -> tuple[Booking, ...]:
    found = []
    for head, rows in groupby(db.execute(_BOOKINGS.format(column), (value,)), lambda r: r[:10]):
        game_id, owner, outcome, time, depth, paying, *rest = head
        entries = tuple(Entry._make(row[10:]) for row in rows)
        found.append(
            Booking(game_id, owner, Outcome(outcome), time, depth, entries, Paying(paying), *rest)
        )
    return tuple(found)


def store_booking(db: Connection, booked: Booking) -> None:
    begin_series(db, booked.series, booked.time)
    db.execute(
        """INSERT INTO bookings VALUES (:id, :series, :outcome, :time, :depth, :paying,
                                        :take_backs, :before, :after, :played)
           ON CONFLICT (id) DO UPDATE SET series = :series, outcome = :outcome, time = :time,
               depth = :depth, paying = :paying, take_backs = :take_backs,
               table_before = :before, table_after = :after, played = :played""",
        booked._asdict(),
    )
    db.execute("DELETE FROM entries WHERE booking = ?", (booked.id,))
    db.executemany(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        ((booked.id, seat, *entry) for seat, entry in enumerate(booked.entries)),
    )


def withdraw_chips(db: Connection, game_id: str) -> None:
    """From people's balances, for a recorded game that no longer counts in its evening."""
    number = "SELECT number FROM games WHERE id = ?"
    db.execute(f"UPDATE results SET chips = 0 WHERE game = ({number})", (game_id,))


def store_payment(db: Connection, payment: Payment) -> None:
    db.execute("INSERT OR IGNORE INTO payments VALUES (?, ?, ?, ?, ?, ?, ?, ?)", payment)


def change_paying(db: Connection, series_id: str, old: Paying, new: Paying) -> None:
    values = {"series": series_id, "old": old, "new": new, "prepaid": new is Paying.PREPAID}
    chosen = "series = :series AND paying = :old AND outcome IN ('finished', 'brought')"
    db.execute(
        f"""UPDATE entries SET prepaid = chips * :prepaid
            WHERE booking IN (SELECT id FROM bookings WHERE {chosen})""",
        values,
    )
    db.execute(f"UPDATE bookings SET paying = :new WHERE {chosen}", values)
