"""The finished games, each stored once by its id."""

import sqlite3
import time
import zlib
from collections.abc import Sequence
from datetime import datetime
from enum import IntFlag
from pathlib import Path

from khuligan_gui.core.dice import FACES, Sector
from khuligan_gui.core.game import Game
from khuligan_gui.core.moves import Throw
from khuligan_gui.core.players import person, tidy
from khuligan_gui.core.rules import CLASSIC
from khuligan_gui.core.standings import winners
from khuligan_gui.i18n import _
from khuligan_gui.storage.database import Database
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.game_file import decode, encode


class Mark(IntFlag):
    """What keeps a game apart in the high scores. The values are stored."""

    HINTS = 1
    TAKE_BACKS = 2
    SEEDED = 4
    REAL_DICE = 8
    HOUSE_RULES = 16


def mark_names() -> dict[Mark, str]:
    return {
        Mark.HINTS: _("Hints"),
        Mark.TAKE_BACKS: _("Take-backs"),
        Mark.SEEDED: _("Seeded dice"),
        Mark.REAL_DICE: _("Real dice"),
        Mark.HOUSE_RULES: _("House rules"),
    }


def marks(game: Game) -> Mark:
    return Mark(
        Mark.HINTS * bool(game.hints)
        | Mark.TAKE_BACKS * bool(game.take_backs)
        | Mark.SEEDED * game.seeded
        | Mark.REAL_DICE * game.setup.real_dice
        | Mark.HOUSE_RULES * (game.setup.rules != CLASSIC)
    )


class Records(Database):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "records.sqlite")

    def add(self, game: Game) -> None:
        """Store a finished game that was opened, unless it is known or was deleted."""

        def add(db: sqlite3.Connection) -> None:
            known = "SELECT 1 FROM games WHERE id = :id UNION SELECT 1 FROM deleted WHERE id = :id"
            if not db.execute(known, {"id": game.id}).fetchone():
                insert(db, game)

        self.run(add, writes=True)

    def finish(self, game: Game) -> None:
        """Store a game that has just ended, in place of any earlier ending of it."""

        def finish(db: sqlite3.Connection) -> None:
            stored = game
            if earlier := _stored(db, game.id):
                stored = _ended_again(game, earlier)
            db.execute("DELETE FROM games WHERE id = ?", (game.id,))
            db.execute("DELETE FROM deleted WHERE id = ?", (game.id,))
            insert(db, stored)

        self.run(finish, writes=True)

    def game(self, game_id: str) -> Game:
        game = self.run(lambda db: _stored(db, game_id))
        if game is None:
            raise StorageError(_("this game is no longer in the records, or its record is damaged"))
        return game

    def delete(self, game_id: str) -> None:
        def delete(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM games WHERE id = ?", (game_id,))
            # Or the autosave would bring it back at the next launch.
            db.execute("INSERT OR IGNORE INTO deleted VALUES (?)", (game_id,))

        self.run(delete, writes=True)

    def rename(self, old: str, new: str) -> None:
        """A name that is already someone's makes the two people one."""
        change = "UPDATE results SET name = ?, person = ? WHERE person IN (?, ?) AND bot IS NULL"
        values = (tidy(new), person(new), person(old), person(new))
        self.run(lambda db: db.execute(change, values).rowcount, writes=True)

    def unjudged(self) -> list[str]:
        """The games whose luck and skill are still to be worked out, the latest first."""
        query = "SELECT id FROM games WHERE NOT judged ORDER BY number DESC"
        return self.run(lambda db: [game_id for (game_id,) in db.execute(query)])

    def judge(self, game: Game, luck_and_lost: Sequence[tuple[float, float]]) -> None:
        def judge(db: sqlite3.Connection) -> None:
            stored = _stored(db, game.id)
            # It may have been deleted, or ended otherwise, while the solver was at work.
            if stored is None or stored.history.moves != game.history.moves:
                return
            (number,) = db.execute("SELECT number FROM games WHERE id = ?", (game.id,)).fetchone()
            db.execute("UPDATE games SET judged = 1 WHERE number = ?", (number,))
            db.executemany(
                "UPDATE results SET luck = ?, lost = ? WHERE game = ? AND seat = ?",
                ((luck, lost, number, seat) for seat, (luck, lost) in enumerate(luck_and_lost)),
            )

        self.run(judge, writes=True)


def insert(db: sqlite3.Connection, game: Game) -> None:
    played = datetime.fromisoformat(game.played).timestamp() if game.played else time.time()
    number = db.execute(
        "INSERT INTO games (id, played, marks, judged) VALUES (?, ?, ?, 0)",
        (game.id, int(played), int(marks(game))),
    ).lastrowid
    db.execute("INSERT INTO files VALUES (?, ?)", (number, zlib.compress(encode(game))))
    won, people = set(winners(game.position)), game.people
    faces: list[list[int]] = [[] for _player in game.setup.players]
    for before, move in zip(game.history.positions, game.history.moves, strict=False):
        if isinstance(move, Throw):
            faces[before.seat] += move.dice
    for seat, sheet in enumerate(game.position.sheets):
        name, bot = people[seat], game.setup.players[seat].bot
        result = (name, person(name), bot, sheet.total, seat in won, bool(sheet.score(Sector.X)))
        db.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)",
            (number, seat, *result, *map(faces[seat].count, FACES)),
        )


def _stored(db: sqlite3.Connection, game_id: str) -> Game | None:
    """The game, with the names that its people have now."""
    query = "SELECT number, data FROM games JOIN files ON game = number WHERE id = ?"
    if not (row := db.execute(query, (game_id,)).fetchone()):
        return None
    names = db.execute("SELECT name FROM results WHERE game = ? ORDER BY seat", row[:1]).fetchall()
    try:
        return _renamed(decode(zlib.decompress(row[1])), [name for (name,) in names])
    except (zlib.error, StorageError, TypeError, ValueError):
        return None


def _renamed(game: Game, names: Sequence[str]) -> Game:
    seats = zip(game.setup.players, names, strict=True)
    players = tuple(player._replace(name=name) for player, name in seats)
    return game._replace(setup=game.setup._replace(players=players))


def _ended_again(game: Game, earlier: Game) -> Game:
    if earlier.position.seats == game.position.seats:
        game = _renamed(game, [player.name for player in earlier.setup.players])
    # Going on from an old save throws the dice again, just as a take-back does.
    thrown_again = game.history.moves != earlier.history.moves and not game.setup.real_dice
    take_backs = max(game.take_backs, earlier.take_backs, int(thrown_again))
    return game._replace(take_backs=take_backs, hints=max(game.hints, earlier.hints))
