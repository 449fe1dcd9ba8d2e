"""Merges an export into the records, whole or not at all."""

import errno
import os
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from sqlite3 import Connection
from typing import BinaryIO

from khuligan_gui.core.people import COLOURS, PORTRAITS, Person, guest_seat
from khuligan_gui.core.players import MAX_NAME, tidy
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import (
    OnProgress,
    OutOfMemory,
    StorageError,
    TooNew,
    Unreadable,
    cause,
)
from khuligan_gui.storage.exchange import accounts, lines
from khuligan_gui.storage.exchange.lines import BadField, Counts, Fields
from khuligan_gui.storage.exchange.matching import Incoming, match
from khuligan_gui.storage.exchange.results import store_game
from khuligan_gui.storage.records import Records
from khuligan_gui.storage.tables import people
from khuligan_gui.storage.tables.opening import widen_cache

_ALIAS_LETTERS = 20 * MAX_NAME


def read_export(records: Records, path: Path, on_progress: OnProgress | None = None) -> Counts:
    """Gives the counts of games and people that were new. Progress is in bytes."""
    try:
        # Opening a pipe would wait for ever, and it could not be read twice.
        if path.exists() and not path.is_file():
            raise OSError(errno.EISDIR if path.is_dir() else errno.EACCES, "")
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            lines.check_whole(file, size)
            records.check()
            return records.run(lambda db: _Import(db).read(file, size, on_progress), writes=True)
    except OSError as error:
        raise Unreadable(cause(error)) from error
    except MemoryError:
        raise OutOfMemory from None


class _Import:
    """Takes the lines in their order: people first, then games, then the ledgers."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._incoming: dict[str, Incoming] = {}
        self._aliases: list[tuple[str, str]] = []
        self._are_matched = False
        self._games_read = self._games_added = self._people_added = 0
        self._who = cache(partial(people.by_id, db))
        self._accounts = accounts.Accounts(db, self._person_id)

    def read(self, file: BinaryIO, size: int, on_progress: OnProgress | None) -> Counts:
        widen_cache(self._db)
        number = 2
        takers: dict[str, Callable[[Fields], None]] = {
            "person": self._person,
            "alias": self._alias,
            "progress": self._progress,
            "game": self._game,
            "deleted": self._deleted,
            "series": self._accounts.series,
            "booking": self._accounts.booking,
            "payment": self._accounts.payment,
        }
        remaining = lines.read_lines(file, size)
        while True:
            try:
                if (fields := next(remaining, None)) is None:
                    break
                kind = fields.word("is", takers)
                if kind not in ("person", "alias"):
                    self._match()
                elif self._are_matched:
                    raise BadField("is")
                takers[kind](fields)
            except TooNew:
                raise
            except StorageError as error:
                reason = _("line {line}: {reason}").format(line=number, reason=error)
                raise StorageError(reason) from None
            number += 1
            if on_progress:
                on_progress(file.tell(), size)
        self._match()
        self._accounts.join_series()
        if on_progress:
            on_progress(size, size)
        return Counts(self._games_added, self._people_added)

    def _match(self) -> None:
        if not self._are_matched:
            self._are_matched = True
            aliases = [alias for alias in self._aliases if alias[1] in self._incoming]
            self._people_added = match(self._db, list(self._incoming.values()), aliases)

    def _person_id(self, fields: Fields, key: str) -> str:
        if (someone := self._who(fields.text(key, _ALIAS_LETTERS))) is None:
            raise BadField(key)
        return someone.id

    def _person(self, fields: Fields) -> None:
        new = Person(
            fields.text("id", _ALIAS_LETTERS),
            tidy(fields.text("name", MAX_NAME)),
            fields.whole("colour") % COLOURS,
            fields.whole("portrait") % PORTRAITS,
        )
        if not new.name:
            raise BadField("name")
        if new.id.startswith(people.BOT):
            if people.by_id(self._db, new.id) is None:
                people.store(self._db, new, changed=0)
        elif people.ID.fullmatch(new.id) and guest_seat(new.id) is None:
            self._incoming[new.id] = Incoming(new, fields.whole("changed"))
            lines.check_counts(Counts(0, len(self._incoming)))
        else:
            raise BadField("id")

    def _alias(self, fields: Fields) -> None:
        alias = fields.text("alias", _ALIAS_LETTERS)
        if alias.startswith(f"id:{people.BOT}") or len(self._aliases) > 4 * lines.MAX_PEOPLE:
            raise BadField("alias")
        self._aliases.append((alias, fields.text("person", _ALIAS_LETTERS)))

    def _progress(self, fields: Fields) -> None:
        self._db.execute(
            """INSERT INTO progress VALUES (?, ?, ?, ?, ?) ON CONFLICT (person, topic, key)
               DO UPDATE SET value = excluded.value, time = excluded.time
               WHERE excluded.time > time""",
            (
                *(self._person_id(fields, "person"), fields.text("topic"), fields.text("key")),
                *(fields.json("value"), fields.number("time")),
            ),
        )

    def _game(self, fields: Fields) -> None:
        self._games_read += 1
        lines.check_counts(Counts(self._games_read, 0))
        db, document, played = self._db, fields.values.get("game"), fields.whole("played")
        if not isinstance(document, dict):
            raise BadField("game")
        game_id = Fields(document).id("id")
        ours = db.execute(
            """SELECT played, EXISTS (SELECT 1 FROM files WHERE game = number)
               FROM games WHERE id = ?""",
            (game_id,),
        ).fetchone()
        # Ours gives way to a later copy, or to the same one if its own moves are lost.
        if ours and (played, True) <= ours:
            return
        if db.execute("SELECT 1 FROM deleted WHERE id = ?", (game_id,)).fetchone():
            return
        store_game(db, fields, document, self._person_id)
        self._games_added += not ours

    def _deleted(self, fields: Fields) -> None:
        """An import deletes nothing: a game that is here stays, though it was deleted there."""
        self._db.execute(
            """INSERT OR IGNORE INTO deleted SELECT :id
               WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = :id)""",
            {"id": fields.id("id")},
        )
