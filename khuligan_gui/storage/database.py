"""The records' SQLite file: its schema, its transactions, and what is done if it is damaged."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import Damage, OnProgress, StorageError, TooNew, cause
from khuligan_gui.storage.safe_write import keep_aside, make_folder, write_safely
from khuligan_gui.storage.tables.opening import connected, image, migrate
from khuligan_gui.storage.tables.schema import MIGRATIONS
from khuligan_gui.storage.tables.soundness import Damaged, refuse_damage

__all__ = ["MIGRATIONS", "Database"]

T = TypeVar("T")

# How long a window waits for another to upgrade or rebuild the file.
_UPGRADE_SECONDS = 60
_SMALLEST_PAGE = 512


class Database:
    """Opened for each transaction, so that a vanished folder or a second window does no harm."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # The file as it was before an upgrade, kept until that has succeeded.
        self._copy = path.with_stem(f"{path.stem}-before-upgrade")
        self._opened = 0
        self._on_progress: OnProgress | None = None
        self.damage: list[Damage] = []

    def run(self, work: Callable[[sqlite3.Connection], T], *, writes: bool = False) -> T:
        try:
            try:
                return self._transaction(work, writes)
            except sqlite3.DatabaseError as error:
                if not self._is_damaged(error):
                    raise
            except UnicodeDecodeError:
                # SQLite's complaint quotes the garbled schema, and Python cannot read that.
                pass
            self._rebuild()
            return self._transaction(work, writes)
        except sqlite3.DatabaseError as error:
            raise StorageError(_cause(error)) from error
        except OSError as error:
            raise StorageError(cause(error)) from error

    @property
    def is_old(self) -> bool:
        """Whether an earlier release wrote the file, so that its first use will take long."""
        with suppress(OSError, sqlite3.DatabaseError, StorageError), self._connection() as db:
            return 0 < _version(db) < len(MIGRATIONS)
        return False

    def upgrade(self, on_progress: OnProgress) -> None:
        """What the first transaction would do unseen."""
        self._on_progress = on_progress
        try:
            self.run(_version)
        finally:
            self._on_progress = None

    def check(self) -> None:
        """Look through the whole file, and mend any damage that no query has met yet."""

        def check(db: sqlite3.Connection) -> None:
            if not _has_its_tables(db):
                raise Damaged
            refuse_damage(db)

        self.run(check)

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
        make_folder(self.path.parent)
        if not self._is_ready():
            with self._alone():
                self._prepare()
        with self._connection() as db:
            db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            result = work(db)
            db.execute("COMMIT")
            return result

    def _connection(self) -> closing[sqlite3.Connection]:
        self._opened = self.path.stat().st_ino
        return connected(self.path)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """One window at a time makes, upgrades or rebuilds the file, and the others wait."""
        path = self.path.with_suffix(".lock")
        with suppress(OSError):
            # It is only ever locked, so whatever is in it is damage.
            if path.stat().st_size:
                path.unlink()
        with closing(sqlite3.connect(path, timeout=_UPGRADE_SECONDS, isolation_level=None)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield

    def _is_ready(self) -> bool:
        if not self.path.exists() or self._copy.exists():
            return False
        with self._connection() as db:
            db.execute("BEGIN")
            version = _version(db)
            # SQLite would take the missing end of the last page for zeros.
            if self.path.stat().st_size % _SMALLEST_PAGE:
                raise Damaged
            return version == len(MIGRATIONS)

    def _prepare(self) -> None:
        if not self.path.exists():
            self._start_anew()
        with self._connection() as db:
            version = _version(db)
            if not _has_its_tables(db):
                raise Damaged
            if 0 < version < len(MIGRATIONS):
                if not self._copy.exists():
                    self._keep_copy(db)
                db.execute("BEGIN IMMEDIATE")
                migrate(db, version, self.path.parent, self._on_progress)
                db.execute("COMMIT")
        if version == 0:
            # A file is made whole, so one with nothing in it has lost what it had.
            self._replace_damaged()
            self._prepare()
        self._copy.unlink(missing_ok=True)

    def _keep_copy(self, db: sqlite3.Connection) -> None:
        draft = self._copy.with_suffix(".tmp")
        try:
            draft.unlink(missing_ok=True)
            with connected(draft) as copy:
                copy.execute("PRAGMA journal_mode = OFF")
                db.backup(copy)
            draft.replace(self._copy)
        finally:
            draft.unlink(missing_ok=True)

    def _start_anew(self) -> None:
        if self._copy.exists():
            self._copy.rename(self.path)
            return
        with connected(":memory:") as db:
            migrate(db, 0, self.path.parent)
            write_safely(self.path, image(db))

    def _is_damaged(self, error: sqlite3.DatabaseError) -> bool:
        if _code(error) != sqlite3.SQLITE_ERROR:
            return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        # A missing table gives this code, but so would a fault of the program's own.
        with self._connection() as db:
            return not _has_its_tables(db)

    def _rebuild(self) -> None:
        with self._alone():
            # Another window may have just put a sound file in its place.
            if self.path.stat().st_ino == self._opened:
                self._replace_damaged()

    def _replace_damaged(self) -> None:
        """The damaged file stays until its successor is whole, so a kill loses nothing."""
        from khuligan_gui.storage.rescue.rebuilding import rebuilt

        data, told = rebuilt(self.path, self._copy)

        def put_aside() -> None:
            aside = keep_aside(self.path)
            # Its journal would otherwise be played into the new file.
            with suppress(OSError):
                Path(f"{self.path}-journal").rename(f"{aside}-journal")
            self.damage.append(Damage(told, aside))

        write_safely(self.path, data, put_aside)
        self._copy.unlink(missing_ok=True)


def _has_its_tables(db: sqlite3.Connection) -> bool:
    schema = """SELECT m.type, m.name, c.name, c.type, c."notnull", c.pk FROM sqlite_master AS m
                LEFT JOIN pragma_table_info(m.name) AS c ORDER BY m.name, c.cid"""
    with closing(sqlite3.connect(":memory:")) as sound:
        for statements in MIGRATIONS[: _version(db)]:
            sound.executescript(";".join(statements))
        # As bytes, since a garbled name may not be text.
        db.text_factory = sound.text_factory = bytes
        is_same = db.execute(schema).fetchall() == sound.execute(schema).fetchall()
        db.text_factory = str
        return is_same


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
