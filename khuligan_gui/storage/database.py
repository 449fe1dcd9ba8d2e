"""The records' SQLite file: its schema, its transactions, and what is done if it is damaged."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from khuligan_gui.core.people import Person, guest_seat
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import Damage, StorageError, TooNew
from khuligan_gui.storage.safe_write import make_folder, set_aside
from khuligan_gui.storage.tables.schema import MIGRATIONS as MIGRATIONS

T = TypeVar("T")

# Far longer than another window's transaction, and short enough for the player to wait.
_WAIT_SECONDS = 1


class Database:
    """Opened for each transaction, so that a vanished folder or a second window does no harm."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.damage: list[Damage] = []

    def run(self, work: Callable[[sqlite3.Connection], T], *, writes: bool = False) -> T:
        try:
            try:
                return self._transaction(work, writes)
            except sqlite3.DatabaseError as error:
                if not self._is_damaged(error):
                    raise
            self._set_aside()
            return self._transaction(work, writes)
        except sqlite3.DatabaseError as error:
            raise StorageError(_cause(error)) from error

    def run_writing_if_needed(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """For work that seldom writes: it waits for another window's lock only when it must."""

        def reading(db: sqlite3.Connection) -> tuple[T] | None:
            db.execute("PRAGMA query_only = ON")
            try:
                return (work(db),)
            except sqlite3.OperationalError as error:
                if _code(error) != sqlite3.SQLITE_READONLY:
                    raise
                return None
            finally:
                db.execute("PRAGMA query_only = OFF")

        done = self.run(reading)
        return done[0] if done else self.run(work, writes=True)

    def _transaction(self, work: Callable[[sqlite3.Connection], T], writes: bool) -> T:
        make_folder(self._path.parent)
        with self._connection() as db:
            db.execute("PRAGMA foreign_keys = ON")
            db.create_function("guest_name", 1, _guest_name)
            outdated = _version(db) < len(MIGRATIONS)
            db.execute("BEGIN IMMEDIATE" if writes or outdated else "BEGIN")
            # Asked again under the lock: another window may have just migrated it.
            for version in range(_version(db), len(MIGRATIONS)):
                for statement in MIGRATIONS[version]:
                    db.execute(statement)
                if version == 1:
                    from khuligan_gui.storage.upgrade import fill_version_2

                    fill_version_2(db, self._path.parent)
                db.execute(f"PRAGMA user_version = {version + 1}")
            result = work(db)
            db.execute("COMMIT")
            return result

    def _connection(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(self._path, timeout=_WAIT_SECONDS, isolation_level=None))

    def _is_damaged(self, error: sqlite3.DatabaseError) -> bool:
        if _code(error) != sqlite3.SQLITE_ERROR:
            return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        # A missing table gives this code, but so would a fault of the program's own.
        schema = "SELECT type, name FROM sqlite_master ORDER BY name"
        with self._connection() as db, closing(sqlite3.connect(":memory:")) as sound:
            for statements in MIGRATIONS[: _version(db)]:
                sound.executescript(";".join(statements))
            return db.execute(schema).fetchall() != sound.execute(schema).fetchall()

    def _set_aside(self) -> None:
        aside = set_aside(self._path)
        # Its journal would otherwise be played into the new file.
        with suppress(OSError):
            Path(f"{self._path}-journal").rename(f"{aside}-journal")
        self.damage.append(Damage(_("the database is damaged"), aside))


def _guest_name(person_id: str) -> str:
    return Person.guest(guest_seat(person_id) or 0).shown_name


def _version(db: sqlite3.Connection) -> int:
    version = int(db.execute("PRAGMA user_version").fetchone()[0])
    if version > len(MIGRATIONS):
        raise TooNew
    return max(0, version)


def _code(error: sqlite3.DatabaseError) -> int:
    # Python's own complaint about stored text that is not UTF-8 has no code.
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def _cause(error: sqlite3.DatabaseError) -> str:
    denied = _("access is denied; the file or its folder may be read-only or in use")
    causes = {
        sqlite3.SQLITE_FULL: _("the disk is full"),
        sqlite3.SQLITE_IOERR: _("the disk is full or reported a fault"),
        sqlite3.SQLITE_BUSY: _("another program is holding the file"),
        sqlite3.SQLITE_READONLY: denied,
        sqlite3.SQLITE_CANTOPEN: denied,
    }
    return causes.get(_code(error), str(error))
