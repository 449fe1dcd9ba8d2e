"""A connection to the records, and bringing their tables up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

from khuligan_gui.core.people import Person, guest_seat
from khuligan_gui.storage.errors import OnProgress
from khuligan_gui.storage.tables.schema import MIGRATIONS

# Far longer than another window's transaction, and short enough for the player to wait.
_WAIT_SECONDS = 1
# Taken only as needed. While an import's changes fit in it, other windows can go on reading.
_CACHE_KILOBYTES = 64_000


def connected(path: Path | str) -> closing[sqlite3.Connection]:
    db = sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)
    db.execute("PRAGMA foreign_keys = ON")
    db.create_function("guest_name", 1, _guest_name)
    return closing(db)


def image(db: sqlite3.Connection) -> bytes:
    """The database as a file. Some systems' SQLite is too old for `serialize`."""
    if hasattr(db, "serialize"):
        return db.serialize()
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        with connected(path := Path(folder, "image")) as copy:
            db.backup(copy)
        return path.read_bytes()


def widen_cache(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")


def migrate(
    db: sqlite3.Connection, version: int, folder: Path, on_progress: OnProgress | None = None
) -> None:
    """Inside the caller's transaction. The folder's autosaves tell which evenings are open."""
    widen_cache(db)
    change_tables(db, version)
    fill_tables(db, version, folder, on_progress)


def change_tables(db: sqlite3.Connection, version: int) -> None:
    for statements in MIGRATIONS[version:]:
        for statement in statements:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def fill_tables(
    db: sqlite3.Connection, version: int, folder: Path, on_progress: OnProgress | None = None
) -> None:
    if version == 1:
        from khuligan_gui.storage.tables.upgrade import fill_version_2

        fill_version_2(db, folder, on_progress)


def _guest_name(person_id: str) -> str:
    return Person.guest(guest_seat(person_id) or 0).shown_name
