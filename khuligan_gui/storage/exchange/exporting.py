"""Writes all the records into one file."""

from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection

from khuligan_gui.i18n import _, ngettext
from khuligan_gui.storage.errors import Damage, OnProgress, StorageError, TooNew, cause
from khuligan_gui.storage.exchange import lines
from khuligan_gui.storage.exchange.lines import Counts, line
from khuligan_gui.storage.exchange.results import game_line
from khuligan_gui.storage.records import Records
from khuligan_gui.storage.safe_write import write_safely
from khuligan_gui.storage.tables import ledgers


def write_export(records: Records, path: Path, on_progress: OnProgress | None = None) -> Counts:
    """It replaces only an earlier export. Games that it cannot carry go to `records.damage`."""
    _check_replaceable(path)
    records.check()

    def write(db: Connection) -> tuple[Counts, int]:
        games, people = db.execute(
            "SELECT (SELECT count(*) FROM games), (SELECT count(key) FROM people)"
        ).fetchone()
        lines.check_counts(Counts(games, people))
        unreadable = 0

        def content() -> Iterator[bytes]:
            nonlocal unreadable
            yield from _people(db)
            for done, data in enumerate(_games(db), 1):
                unreadable += not data
                yield data
                if on_progress:
                    on_progress(done, games)
            yield from _ledgers(db)

        write_safely(path, lines.framed(content()), lambda: _check_replaceable(path))
        return Counts(games - unreadable, people), unreadable

    counts, unreadable = records.run(write)
    if unreadable:
        reason = ngettext(
            "the moves of {count} game are lost, so it is not in the export",
            "the moves of {count} games are lost, so they are not in the export",
            unreadable,
        )
        records.damage.append(Damage(reason.format(count=unreadable), records.path))
    return counts


def _check_replaceable(path: Path) -> None:
    try:
        # The write itself refuses a folder or a device.
        if path.is_file():
            with path.open("rb") as file:
                lines.check_heading(file)
    except OSError as error:
        raise StorageError(cause(error)) from error
    except TooNew:
        raise
    except StorageError:
        raise StorageError(_("that file exists, and only an earlier export is replaced")) from None


def _rows(db: Connection, kind: str, query: str, *as_json: str) -> Iterator[bytes]:
    """A line for each row, with the columns' names for keys."""
    cursor = db.execute(query)
    keys = [column[0] for column in cursor.description]
    for row in cursor:
        values = dict(zip(keys, row, strict=True))
        yield line(kind, **values | {key: ledgers.loaded(values[key]) for key in as_json})


def _people(db: Connection) -> Iterator[bytes]:
    query = "SELECT id, name, colour, portrait, changed FROM people ORDER BY rowid"
    yield from _rows(db, "person", query)
    yield from _rows(db, "alias", "SELECT * FROM aliases WHERE person IN (SELECT id FROM people)")
    yield from _rows(db, "progress", "SELECT * FROM progress", "value")


def _games(db: Connection) -> Iterator[bytes]:
    query = "SELECT number, played, marks, data FROM games LEFT JOIN files ON game = number"
    return (game_line(db, *row) for row in db.execute(query + " ORDER BY number"))


def _ledgers(db: Connection) -> Iterator[bytes]:
    yield from _rows(db, "deleted", "SELECT id FROM deleted")
    yield from _rows(db, "series", "SELECT * FROM series ORDER BY rowid", "details")
    for (game_id,) in db.execute("SELECT id FROM bookings ORDER BY rowid"):
        if booking := ledgers.booking(db, game_id):
            entries = [entry._asdict() for entry in booking.entries]
            yield line("booking", **booking._asdict() | {"entries": entries})
    yield from _rows(db, "payment", "SELECT * FROM payments ORDER BY rowid")
