"""The people in the records. A rename or a merge reaches every game and evening at once."""

from collections.abc import Sequence
from sqlite3 import Connection

from khuligan_gui.core.people import COLOURS, PORTRAITS, Person
from khuligan_gui.core.players import MAX_NAME, Player, tidy
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.records import Records
from khuligan_gui.storage.tables import people

_UNUSED = """
    SELECT id FROM people WHERE id = :id AND NOT EXISTS (
        SELECT 1 FROM results WHERE person = :id UNION ALL
        SELECT 1 FROM entries WHERE person = :id UNION ALL
        SELECT 1 FROM progress WHERE person = :id UNION ALL
        SELECT 1 FROM payments WHERE :id IN (payer, receiver) UNION ALL
        SELECT 1 FROM series WHERE instr(details, :id))"""


class NameTaken(StorageError):
    """`other` has the name already; the two can be merged instead."""

    def __init__(self, other: Person) -> None:
        super().__init__(_("the name “{name}” is taken").format(name=other.shown_name))
        self.other = other


def everyone(records: Records) -> list[Person]:
    """Those with the most games first, and those with none last. No guests and no bots."""
    query = """SELECT id, name, colour, portrait FROM people WHERE key IS NOT NULL
               ORDER BY (SELECT count(*) FROM results WHERE person = people.id) DESC, key"""
    return records.run(lambda db: list(map(Person._make, db.execute(query))))


def identify(records: Records, players: Sequence[Player]) -> list[Person | None]:
    """Who sits in each seat: by id, then by name, or someone new. None for a bot.

    Two seats are never one person: the second Anya is "Anya 2".
    """
    return records.run_writing_if_needed(lambda db: people.identify(db, players))


def find(records: Records, name: str) -> Person | None:
    """Whoever has this name now, in any spelling of it."""
    return records.run(lambda db: people.by_name(db, name))


def get(records: Records, person_id: str) -> Person | None:
    """Also by an id that was merged into another."""
    return records.run(lambda db: people.by_id(db, person_id))


def update(records: Records, person: Person) -> Person:
    """Store a name, a colour and a portrait. A guest becomes a new person, with all the guest's
    games; `series.name_guest` does that for one evening alone."""
    name = tidy(person.name)
    if not name:
        raise StorageError(_("a person needs a name"))
    if len(name) > MAX_NAME:
        reason = _("the name is longer than the limit of {limit} characters")
        raise StorageError(reason.format(limit=MAX_NAME))

    def update(db: Connection) -> Person:
        was, other = people.by_id(db, person.id), people.by_name(db, name)
        if other and (other.is_guest or was is None or other.id != was.id):
            raise NameTaken(other)
        kept = was if was and not was.is_guest else people.make(db, name, person.id)
        now = Person(kept.id, name, person.colour % COLOURS, person.portrait % PORTRAITS)
        people.store(db, now)
        if was and was.is_guest:
            people.merge(db, was, now)
        return now

    return records.run(update, writes=True)


def merge(records: Records, gone_id: str, kept_id: str) -> None:
    """Two people are one: the games, chips and progress of the first become the second's."""

    def merge(db: Connection) -> None:
        gone, kept = people.by_id(db, gone_id), people.by_id(db, kept_id)
        if gone is None or kept is None:
            raise StorageError(_("this person is no longer in the records"))
        if kept.is_guest:
            raise StorageError(_("a person needs a name"))
        if gone.id != kept.id:
            people.merge(db, gone, kept)

    records.run(merge, writes=True)


def is_unused(records: Records, person_id: str) -> bool:
    """Whether `forget` would remove them."""
    return records.run(lambda db: bool(db.execute(_UNUSED, {"id": person_id}).fetchone()))


def forget(records: Records, person_id: str) -> bool:
    """Remove someone who was entered but has no games, chips or progress. Says whether it did."""
    unused = f"DELETE FROM people WHERE id IN ({_UNUSED})"
    return records.run(lambda db: db.execute(unused, {"id": person_id}).rowcount > 0, writes=True)
