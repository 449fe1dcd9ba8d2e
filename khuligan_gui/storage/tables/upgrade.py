"""Finds the people, chips and evenings in the records of the first release."""

import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from khuligan_gui.core.evening import Tally, summed
from khuligan_gui.core.game import Game
from khuligan_gui.core.history import replay
from khuligan_gui.core.ledger import Entry, Paying
from khuligan_gui.core.people import guest_seat
from khuligan_gui.core.players import MAX_NAME, Bot, Player, person, tidy
from khuligan_gui.storage.errors import OnProgress, StorageError
from khuligan_gui.storage.game_file import game_from_json, read_game
from khuligan_gui.storage.marks import Mark, marks
from khuligan_gui.storage.tables import evenings, ledgers, people, soundness


class _Result(NamedTuple):
    seat: int
    name: str
    bot: Bot | None
    total: int
    won: int


def fill_version_2(db: Connection, folder: Path, on_progress: OnProgress | None) -> None:
    """No game is replayed, which would hold the launch up: the results have the totals."""
    soundness.refuse_unsound_rows(db)
    ids: dict[str, str] = {}
    # The latest come first: they give the spelling, and get colours of their own.
    names = "SELECT name FROM results WHERE bot IS NULL GROUP BY name ORDER BY max(game) DESC"
    for (name,) in db.execute(names).fetchall():
        shown = tidy(name)[:MAX_NAME] or "?"
        ids[person(name)] = (people.by_name(db, shown) or people.make(db, shown)).id
    numbers = db.execute("SELECT number FROM games ORDER BY played, number").fetchall()
    for done, (number,) in enumerate(numbers, 1):
        _fill_game(db, number, ids)
        if on_progress:
            on_progress(done, len(numbers))
    with_chips = "SELECT DISTINCT series FROM bookings JOIN entries ON booking = id WHERE chips"
    for (series,) in db.execute(with_chips).fetchall():
        ledgers.change_paying(db, series, Paying.UNKNOWN, Paying.PREPAID)
    for path in sorted(folder.glob("autosave*.khuligan")):
        with suppress(StorageError):
            game = read_game(path)
            evenings.heed_first_release(db, game._replace(series=evenings.series_of(db, game)))


def _fill_game(db: Connection, number: int, known: dict[str, str]) -> None:
    query = "SELECT seat, name, bot, total, won FROM results WHERE game = ? ORDER BY seat"
    results = list(map(_Result._make, db.execute(query, (number,))))
    seats = [Player(r.name, r.bot, person="" if r.bot else known[person(r.name)]) for r in results]
    ids = people.account_ids(db, seats)
    totals = [result.total for result in results]
    game = _opening_of(db, number, len(results))
    chips = _chips(game, totals) if game else (0,) * len(results)
    ranked = sorted(totals, reverse=True)
    wins = [result.won if len(results) > 1 else 0 for result in results]
    db.executemany(
        "UPDATE results SET person = ?, won = ?, place = ?, chips = ? WHERE game = ? AND seat = ?",
        (
            (ids[n], wins[n], ranked.index(result.total) + 1, chips[n], number, result.seat)
            for n, result in enumerate(results)
        ),
    )
    if game is None:
        return
    # Of the marks, only this one has changed its meaning.
    change = f"UPDATE games SET marks = marks & ~{Mark.HOUSE_RULES:d} | ? WHERE number = ?"
    db.execute(change, (int(marks(game) & Mark.HOUSE_RULES), number))
    # The next game's table has the names of that day, which the results may have lost since.
    names = game.people
    for name, account in zip(names, ids, strict=True):
        is_a_person = not account.startswith(people.BOT) and guest_seat(account) is None
        if is_a_person and person(name) not in known:
            people.add_alias(db, f"name:{person(name)}", account)
    own = map(Tally, names, [1] * len(names), (r.won for r in results), totals, chips)
    after = evenings.table_digest(game.earlier if game.settled else summed((*game.earlier, *own)))
    players = tuple(p._replace(person=i) for p, i in zip(game.setup.players, ids, strict=True))
    game = game._replace(
        setup=game.setup._replace(players=players), series=evenings.series_of(db, game, after)
    )
    evenings.book(db, game, tuple(map(Entry, ids, [1] * len(ids), wins, totals, chips)), after)


def _opening_of(db: Connection, number: int, seats: int) -> Game | None:
    """The game as far as its order of play, which is all that its chips need beside totals."""
    query = "SELECT id, played, data FROM games JOIN files ON game = number WHERE number = ?"
    try:
        game_id, played, data = db.execute(query, (number,)).fetchone()
        document = json.loads(zlib.decompress(data))
        game = game_from_json(document | {"moves": []})
        history = game.history
        for text in document["moves"] if game.setup.stakes else ():
            if not history.position.in_opening:
                break
            history, _bad = replay(history.position, [text])
        when = game.played or datetime.fromtimestamp(played, UTC).isoformat()
    except (zlib.error, StorageError, TypeError, ValueError, KeyError, OverflowError, OSError):
        return None
    if len(game.setup.players) != seats:
        return None
    return game._replace(id=game_id, history=history, played=when)


def _chips(game: Game, totals: Sequence[int]) -> tuple[int, ...]:
    if game.setup.stakes is None:
        return (0,) * len(totals)
    return game.setup.stakes.payouts(totals, game.position.order or range(len(totals)))
