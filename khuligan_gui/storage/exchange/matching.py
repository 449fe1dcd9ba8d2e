"""Which person here each person of an export is: by id, and then by name."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from khuligan_gui.core.people import Person
from khuligan_gui.core.players import person
from khuligan_gui.storage.tables import people


class Incoming(NamedTuple):
    person: Person
    changed: int


def match(db: Connection, incoming: Sequence[Incoming], aliases: Sequence[tuple[str, str]]) -> int:
    """Afterwards every id of the export is known here. Gives the number of new people.

    Two people of the export never become one, unless they have been merged here.
    """
    for alias, target in aliases:
        _follow_merge(db, alias, target)
    by_id = [(theirs, people.by_id(db, theirs.person.id)) for theirs in incoming]
    claimed = {ours.id for _theirs, ours in by_id if ours}
    # Someone who was merged away here does not rename the person that they became.
    edited = [t for t, ours in by_id if ours and ours.id == t.person.id and _is_later(db, t, ours)]
    _take_edits(db, edited, claimed)
    added = 0
    for theirs in (theirs for theirs, ours in by_id if ours is None):
        new, namesake = theirs.person, people.by_name(db, theirs.person.name)
        if namesake and not namesake.is_guest and namesake.id not in claimed:
            people.add_alias(db, f"id:{new.id}", namesake.id)
            if _is_later(db, theirs, namesake):
                people.store(db, new._replace(id=namesake.id), theirs.changed)
            claimed.add(namesake.id)
        else:
            people.store(db, new._replace(name=people.free_name(db, new.name)), theirs.changed)
            claimed.add(new.id)
            added += 1
    for alias, target in aliases:
        if not (alias.startswith("id:") and people.by_id(db, alias.removeprefix("id:"))):
            row = (alias, people.known(db, target).id)
            db.execute("INSERT OR IGNORE INTO aliases VALUES (?, ?)", row)
    for alias, target in aliases:
        _follow_merge(db, alias, target)
    return added


def _follow_merge(db: Connection, alias: str, target: str) -> None:
    """Two who are one person there are one here."""
    gone = people.by_id(db, alias.removeprefix("id:")) if alias.startswith("id:") else None
    kept = people.by_id(db, target)
    if gone and kept and gone.id != kept.id and not (gone.is_guest or kept.is_guest):
        people.merge(db, gone, kept)


def _is_later(db: Connection, theirs: Incoming, ours: Person) -> bool:
    (changed,) = db.execute("SELECT changed FROM people WHERE id = ?", (ours.id,)).fetchone()
    return bool(theirs.changed > changed)


def _take_edits(db: Connection, edited: Sequence[Incoming], claimed: set[str]) -> None:
    # Their names are freed first, since two of them may have swapped.
    for new, _changed in edited:
        old = people.known(db, new.id)
        if person(old.name) != person(new.name):
            people.add_alias(db, f"name:{person(old.name)}", new.id)
        db.execute("UPDATE people SET key = NULL WHERE id = ?", (new.id,))
    for new, changed in edited:
        namesake = people.by_name(db, new.name)
        if namesake and not namesake.is_guest and namesake.id not in claimed:
            people.merge(db, namesake, new)
        people.store(db, new._replace(name=people.free_name(db, new.name)), changed)
