"""What a person has learnt and earned: any JSON value, under a topic and a key."""

import json
import time
from sqlite3 import Connection
from typing import Any, NamedTuple

from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.records import Records
from khuligan_gui.storage.tables import ledgers, people


class Noted(NamedTuple):
    value: Any
    # In seconds since 1970. Of two values under one key, an import or a merge keeps the later.
    time: float


def get(records: Records, person_id: str, topic: str, key: str, default: Any = None) -> Any:
    def get(db: Connection) -> Any:
        query = "SELECT value FROM progress WHERE person = ? AND topic = ? AND key = ?"
        row = db.execute(query, (people.known(db, person_id).id, topic, key)).fetchone()
        return ledgers.loaded(row[0]) if row else default

    return records.run(get)


def put(records: Records, person_id: str, topic: str, key: str, value: Any) -> None:
    """It is later than the value that it replaces, even if the clock has been set back."""
    text = json.dumps(value, allow_nan=False)

    def put(db: Connection) -> None:
        if (someone := people.by_id(db, person_id)) is None:
            raise StorageError(_("this person is no longer in the records"))
        db.execute(
            """INSERT INTO progress VALUES (?, ?, ?, ?, ?) ON CONFLICT (person, topic, key)
               DO UPDATE SET value = excluded.value, time = max(excluded.time, time + 0.001)""",
            (someone.id, topic, key, text, time.time()),
        )

    records.run(put, writes=True)


def listed(records: Records, person_id: str, topic: str) -> dict[str, Noted]:
    """All of a person's values in a topic, in the order of their keys."""

    def listed(db: Connection) -> dict[str, Noted]:
        query = "SELECT key, value, time FROM progress WHERE person = ? AND topic = ? ORDER BY key"
        rows = db.execute(query, (people.known(db, person_id).id, topic))
        return {key: Noted(ledgers.loaded(value), when) for key, value, when in rows}

    return records.run(listed)
