"""A game's line in an export: the saved game, and its results, so that no import need replay it."""

import zlib
from collections.abc import Callable
from sqlite3 import Connection
from typing import Any

from khuligan_gui.core.players import MAX_NAME, MAX_PLAYERS, Bot
from khuligan_gui.storage.exchange.lines import BadField, Fields, line
from khuligan_gui.storage.game_file import game_from_json
from khuligan_gui.storage.json_file import Json, check_size, encoded, one_line
from khuligan_gui.storage.tables import games
from khuligan_gui.storage.tables.soundness import SCORES

_FACES = ("ones", "twos", "threes", "fours", "fives", "sixes")
_COUNTED = ("total", "won", "hooligans", *_FACES, "head_start", "has_left")
_COLUMNS = ("person", "name", "chips", *_COUNTED, "bot", "place", "scores", "luck", "lost")
_COUNTS = range(10**9)
# In points: far more than a game can hold.
_MOST_LUCK = 10**6
_PLACES = range(1, MAX_PLAYERS + 1)


def game_line(db: Connection, number: int, played: int, marks: int, data: bytes | None) -> bytes:
    """Empty if the game's moves cannot be read."""
    try:
        # It is JSON already, and its own checksum says that it is as it was stored.
        saved = zlib.decompress(data or b"").replace(b"\n    ", b"").replace(b"\n", b"")
    except zlib.error:
        return b""
    query = f"SELECT {', '.join(_COLUMNS)} FROM results WHERE game = ? ORDER BY seat"
    seats = [
        {key: value for key, value in zip(_COLUMNS, row, strict=True) if value is not None}
        for row in db.execute(query, (number,))
    ]
    head = line("game", played=played, marks=marks, seats=seats).removesuffix(b"}\n")
    return head + b', "game": ' + saved + b"}\n"


def store_game(
    db: Connection, fields: Fields, document: Json, person_id: Callable[[Fields, str], str]
) -> None:
    """In place of any copy that is here. The moves are not tried until the game is opened."""
    game, seats = game_from_json(document | {"moves": []}), fields.each("seats")
    if not isinstance(document.get("moves"), list):
        raise BadField("moves")
    if not 0 < len(seats) <= len(game.setup.players):
        raise BadField("seats")
    rows = [(person_id(seat, "person"), *_result(seat)) for seat in seats]
    check_size(data := encoded(one_line(document)))
    is_judged = all("luck" in seat.values for seat in seats)
    marks = fields.whole("marks", _COUNTS)
    number = games.store_file(db, game.id, fields.whole("played"), marks, data, is_judged)
    db.executemany(
        f"INSERT INTO results (game, seat, {', '.join(_COLUMNS)})"
        f" VALUES (?, ?{', ?' * len(_COLUMNS)})",
        ((number, seat, *row) for seat, row in enumerate(rows)),
    )


def _result(seat: Fields) -> tuple[Any, ...]:
    given = seat.values
    if "scores" in given and not SCORES.fullmatch(seat.text("scores")):
        raise BadField("scores")
    return (
        seat.text("name", MAX_NAME),
        seat.whole("chips"),
        *[seat.whole(key, _COUNTS) for key in _COUNTED],
        seat.word("bot", Bot) if "bot" in given else None,
        seat.whole("place", _PLACES) if "place" in given else None,
        given.get("scores"),
        *[seat.number(key, _MOST_LUCK) if key in given else None for key in ("luck", "lost")],
    )
