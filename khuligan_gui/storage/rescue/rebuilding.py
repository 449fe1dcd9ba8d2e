"""Makes sound records of the rows that are left, and says what could not be saved."""

from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from khuligan_gui.i18n import _, ngettext
from khuligan_gui.storage.rescue import mending
from khuligan_gui.storage.rescue.pages import Pages, Row
from khuligan_gui.storage.tables import soundness
from khuligan_gui.storage.tables.opening import change_tables, connected, fill_tables, image
from khuligan_gui.storage.tables.schema import MIGRATIONS

# SQLite stores a whole REAL as an integer.
_TYPES = {"INTEGER": (int,), "TEXT": (str,), "BLOB": (bytes,), "REAL": (float, int)}
_FIRST_RESULT_COLUMNS = 16


class _Table(NamedTuple):
    name: str
    # Each column's name, type, and whether it may be NULL.
    columns: list[tuple[str, str, bool]]
    has_rowid: bool

    def fitted(self, row: Row) -> list[Any] | None:
        """The row's values, if they are of this table's shape."""
        rowid, values = row
        is_of_version_1 = self.name == "results" and len(values) == _FIRST_RESULT_COLUMNS
        if self.has_rowid != (rowid is not None):
            return None
        if len(values) != len(self.columns) and not is_of_version_1:
            return None
        # An INTEGER PRIMARY KEY is the rowid, and is not stored again.
        if self.has_rowid and self.columns[0][1] == "INTEGER" and values[0] is None:
            values = [rowid, *values[1:]]
        for value, (_name, kind, may_be_null) in zip(values, self.columns, strict=False):
            if type(value) not in _TYPES[kind] and not (value is None and may_be_null):
                return None
        return values

    def insert(self, db: Connection, row: Row) -> bool:
        if (values := self.fitted(row)) is None:
            return False
        names = ", ".join(name for name, _kind, _null in self.columns[: len(values)])
        places = ", ".join("?" * len(values))
        db.execute(f"INSERT OR IGNORE INTO {self.name} ({names}) VALUES ({places})", values)
        return True


def rebuilt(path: Path, copy: Path) -> tuple[bytes, str]:
    """A sound database, and the cause for a Damage. A copy from before an upgrade is preferred."""
    data = (copy if copy.exists() else path).read_bytes()
    pages = Pages(data)
    with connected(":memory:") as db:
        change_tables(db, 0)
        db.execute("PRAGMA foreign_keys = OFF")
        broken = _copy_rows(db, pages) | soundness.drop_unsound_rows(db)
        has_places = db.execute(
            "SELECT 1 FROM results WHERE scores IS NOT NULL OR place"
        ).fetchone()
        has_ledgers = db.execute("SELECT 1 FROM bookings UNION ALL SELECT 1 FROM people").fetchone()
        version = len(MIGRATIONS) if has_places or has_ledgers or pages.version == 2 else 1
        lost = mending.mend_games(db, version)
        fill_tables(db, version, path.parent)
        if version > 1:
            broken |= mending.mend_accounts(db)
        told = _told(db, lost, broken, version) if data else _("the file is empty")
        return image(db), told


def _copy_rows(db: Connection, pages: Pages) -> set[str]:
    """Gives the names of the tables that may have lost rows."""
    tables = {}
    for name, sql in db.execute(
        "SELECT name, sql FROM sqlite_master WHERE type = 'table'"
    ).fetchall():
        columns = db.execute(f"PRAGMA table_info({name})")
        shape = [
            (column, kind, not (needed or key)) for _n, column, kind, needed, _d, key in columns
        ]
        tables[name] = _Table(name, shape, "WITHOUT ROWID" not in sql)
    broken = set(tables)
    schema = [row.values for page in pages.tree(1) for row in page.rows if len(row.values) == 5]
    for _kind, name, _owner, root, _sql in schema:
        if type(name) is not str or name not in tables or type(root) is not int:
            continue
        is_whole = True
        for page in pages.tree(root):
            is_whole &= all([page.is_whole, *(tables[name].insert(db, row) for row in page.rows)])
        if is_whole:
            broken.discard(name)
    # No two tables have one shape, so a page that has lost its parent still tells whose it is.
    for row in pages.strays() if broken else ():
        for name in broken:
            tables[name].insert(db, row)
    return broken


def _told(db: Connection, lost: int, broken: set[str], version: int) -> str:
    saved, with_moves = db.execute(
        "SELECT count(*), count(data) FROM games LEFT JOIN files ON game = number"
    ).fetchone()
    clauses = [_("the database is damaged")]
    text = ngettext("{count} game was saved", "{count} games were saved", saved)
    clauses.append(text.format(count=saved))
    if count := saved - with_moves:
        text = ngettext(
            "{count} game has kept its scores but lost its moves",
            "{count} games have kept their scores but lost their moves",
            count,
        )
        clauses.append(text.format(count=count))
    if lost:
        text = ngettext("at least {count} game is lost", "at least {count} games are lost", lost)
        clauses.append(text.format(count=lost))
    elif {"games", "files"} <= broken:
        clauses.append(_("others may be lost"))
    if version > 1:
        doubts = (
            ({"people", "aliases"}, _("some names, colours and portraits may be older ones")),
            ({"series", "bookings", "entries", "payments"}, _("evenings’ debts need checking")),
            ({"progress"}, _("some progress may be lost")),
        )
        clauses += (doubt for tables, doubt in doubts if tables & broken)
    if len(clauses) == 2:
        clauses.append(_("none was lost"))
    return "; ".join(clauses)
