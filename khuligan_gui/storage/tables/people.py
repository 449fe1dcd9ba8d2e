"""The people's rows: who a seat is, and what a rename or a merge changes."""

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from sqlite3 import Connection

from khuligan_gui.core.people import Person, guest_called, guest_seat
from khuligan_gui.core.players import MAX_NAME, Player, distinct_names, person, tidy

BOT = "bot:"
ID = re.compile(r"[\w.-]{1,100}", re.ASCII)
_PERSON = "SELECT id, name, colour, portrait FROM people"
# Newcomers differ in colour from their table first, and then from this many other newcomers.
_RECENT = 15


def by_id(db: Connection, person_id: str) -> Person | None:
    """Also by an id that was merged into another."""
    if (seat := guest_seat(person_id)) is not None:
        return Person.guest(seat)
    return _one(db, "id = ?", person_id) or _by_alias(db, f"id:{person_id}")


def known(db: Connection, person_id: str) -> Person:
    """For an id out of the records themselves, whose row only damage can have taken."""
    return by_id(db, person_id) or Person(person_id, "?", 0, 0)


def by_name(db: Connection, name: str, formerly: bool = False) -> Person | None:
    key = person(name)
    found = _one(db, "key = ?", key) or guest_called(name)
    return found or (_by_alias(db, f"name:{key}") if formerly else None)


def _by_alias(db: Connection, alias: str) -> Person | None:
    return _one(db, "id = (SELECT person FROM aliases WHERE alias = ?)", alias)


def _one(db: Connection, condition: str, value: str) -> Person | None:
    row = db.execute(f"{_PERSON} WHERE {condition}", (value,)).fetchone()
    return Person._make(row) if row else None


def identify(
    db: Connection, players: Sequence[Player], formerly: bool = False
) -> list[Person | None]:
    """Who sits in each seat; None for a bot. `formerly` lets a name be someone's old one."""
    found: list[Person | None] = [None] * len(players)
    seated: dict[str, Person] = {}

    def waiting() -> list[tuple[int, Player]]:
        return [(seat, p) for seat, p in enumerate(players) if not (p.bot or found[seat])]

    def offer(seat: int, someone: Person | None) -> None:
        if someone and someone.id not in seated:
            found[seat] = seated[someone.id] = someone

    # Someone's own id comes before an id that was merged into theirs.
    for seat, player in waiting():
        if ID.fullmatch(player.person):
            offer(seat, _one(db, "id = ?", player.person))
    for seat, player in waiting():
        # A guest who has been given a name is a guest no longer.
        is_named = tidy(player.name) and not guest_called(player.name)
        if ID.fullmatch(player.person) and not (is_named and guest_seat(player.person) is not None):
            offer(seat, by_id(db, player.person))
    for seat, player in waiting():
        name = tidy(player.name)
        offer(seat, by_name(db, name, formerly) if name else Person.guest(seat))
    spellings: dict[str, Iterator[str]] = {}
    spare_guests = map(Person.guest, count())
    for seat, player in waiting():
        name = tidy(player.name)
        while not found[seat]:
            if not name or guest_called(name):
                offer(seat, next(spare_guests))
                continue
            numbered = next(spellings.setdefault(person(name), _numbered(name)))
            offer(seat, by_name(db, numbered) or make(db, numbered, player.person, seated.values()))
    return found


def _numbered(name: str) -> Iterator[str]:
    yield name[:MAX_NAME]
    for number in count(2):
        yield name[: MAX_NAME - len(f" {number}")].rstrip() + f" {number}"


def free_name(db: Connection, name: str) -> str:
    return next(numbered for numbered in _numbered(name) if not by_name(db, numbered))


def make(db: Connection, name: str, wanted_id: str = "", table: Iterable[Person] = ()) -> Person:
    """Someone new. An id from another computer is kept, so that both know them by it."""
    recent = f"{_PERSON} WHERE key IS NOT NULL ORDER BY rowid DESC LIMIT {_RECENT}"
    neighbours = list(table)[-_RECENT:]
    new = Person.new(name, [*neighbours * (_RECENT + 1), *map(Person._make, db.execute(recent))])
    if ID.fullmatch(wanted_id) and not by_id(db, wanted_id):
        new = new._replace(id=wanted_id)
    store(db, new, changed=0)
    return new


def store(db: Connection, someone: Person, changed: int | None = None) -> None:
    """`changed` is when a user last edited them, which settles an import."""
    key = None if someone.id.startswith(BOT) else person(someone.name)
    was = db.execute("SELECT key, changed FROM people WHERE id = ?", (someone.id,)).fetchone()
    if was and was[0] not in (key, None):
        add_alias(db, f"name:{was[0]}", someone.id)
    if changed is None:
        changed = max(int(time.time()), was[1] + 1 if was else 0)
    db.execute(
        """INSERT INTO people VALUES (:id, :name, :key, :colour, :portrait, :changed)
           ON CONFLICT (id) DO UPDATE SET name = :name, key = :key, colour = :colour,
                                          portrait = :portrait, changed = :changed""",
        someone._asdict() | {"key": key, "changed": changed},
    )


def respell(db: Connection, someone: Person, name: str) -> None:
    """A game that knows someone only by name gives the latest spelling of it."""
    if tidy(name) != someone.name and person(name) == person(someone.name):
        change = "UPDATE people SET name = ? WHERE id = ? AND NOT changed"
        db.execute(change, (tidy(name), someone.id))


def add_alias(db: Connection, alias: str, person_id: str) -> None:
    db.execute("INSERT OR REPLACE INTO aliases VALUES (?, ?)", (alias, person_id))


def bot_id(name: str) -> str:
    guest = guest_called(name)
    return BOT + (guest.id if guest else person(name))


def account_ids(db: Connection, players: Sequence[Player]) -> list[str]:
    """What each seat's chips are kept under, once its people have been identified."""
    ids = [player.person for player in players]
    if any(player.bot for player in players):
        for seat, name in enumerate(distinct_names(player.name for player in players)):
            if players[seat].bot:
                ids[seat] = bot_id(name)
                bot = Person.guest(seat)._replace(id=ids[seat], name=name)
                if (was := by_id(db, bot.id)) is None or was.name != name:
                    store(db, bot, changed=0)
    return ids


def merge(db: Connection, gone: Person, kept: Person) -> None:
    """A guest's history moves too, but the next nameless player is a guest again."""
    ids = {"gone": gone.id, "kept": kept.id}
    for table, column in (
        *(("results", "person"), ("entries", "person"), ("aliases", "person")),
        *(("payments", "payer"), ("payments", "receiver")),
    ):
        db.execute(f"UPDATE {table} SET {column} = :kept WHERE {column} = :gone", ids)
    db.execute(
        """INSERT INTO progress SELECT :kept, topic, key, value, time FROM progress
           WHERE person = :gone
           ON CONFLICT (person, topic, key) DO UPDATE
           SET value = excluded.value, time = excluded.time WHERE excluded.time > time""",
        ids,
    )
    db.execute("DELETE FROM progress WHERE person = :gone", ids)
    db.execute("DELETE FROM people WHERE id = :gone", ids)
    if not gone.is_guest:
        add_alias(db, f"id:{gone.id}", kept.id)
        add_alias(db, f"name:{person(gone.name)}", kept.id)
