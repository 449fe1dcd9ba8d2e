"""The rows of finished games: the saved game itself, and each seat's result."""

import zlib
from collections.abc import Sequence
from sqlite3 import Connection

from khuligan_gui.core.dice import FACES, SECTORS, Sector
from khuligan_gui.core.game import Game
from khuligan_gui.core.moves import Throw
from khuligan_gui.core.people import guest_called, guest_seat
from khuligan_gui.core.players import Player, tidy
from khuligan_gui.core.sheet import Sheet
from khuligan_gui.core.standings import standings
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.game_file import decode, encode
from khuligan_gui.storage.marks import marks
from khuligan_gui.storage.tables import evenings, people

RESULTS = "results JOIN games ON game = number"
_NEW_RESULT = f"""
    INSERT INTO results (game, seat, name, person, bot, total, won, hooligans, ones, twos, threes,
                         fours, fives, sixes, place, chips, head_start, has_left, scores)
    VALUES ({", ".join("?" * 19)})"""


def with_people(db: Connection, game: Game, respell: bool = False) -> Game:
    """The game with each seat's person and present name."""
    recorded = _recorded(db, game)
    asked = [_as_recorded(db, p, recorded.get(seat)) for seat, p in enumerate(game.setup.players)]
    # A name typed today is nobody's old name; one in a file of the first release may be.
    is_old = not game.series and bool(game.history.line or game.earlier)
    players = list(game.setup.players)
    for seat, someone in enumerate(people.identify(db, asked, formerly=is_old)):
        if someone:
            if respell and not asked[seat].person:
                people.respell(db, someone, asked[seat].name)
            players[seat] = players[seat]._replace(name=someone.name_in(seat), person=someone.id)
    return game._replace(setup=game.setup._replace(players=tuple(players)))


def with_recorded_people(db: Connection, game: Game) -> Game:
    """Each seat is whoever its result says, even if a merge has made two seats one person."""
    players = list(game.setup.players)
    for seat, person_id in _recorded(db, game).items():
        if seat < len(players):
            name = people.known(db, person_id).name_in(seat)
            players[seat] = players[seat]._replace(name=name, person=person_id)
    return game._replace(setup=game.setup._replace(players=tuple(players)))


def _recorded(db: Connection, game: Game) -> dict[int, str]:
    query = """SELECT seat, person FROM results JOIN games ON game = number
               WHERE id = ? AND bot IS NULL"""
    return dict(db.execute(query, (game.id,)).fetchall())


def _as_recorded(db: Connection, player: Player, recorded: str | None) -> Player:
    """The record knows better than a seat that has no person of its own."""
    if not recorded or player.person == recorded:
        return player
    if guest_seat(player.person) is None:
        is_own = bool(player.person and people.by_id(db, player.person))
    else:
        is_own = bool(tidy(player.name)) and not guest_called(player.name)
    name = people.known(db, recorded).name
    return player if is_own else player._replace(person=recorded, name=name)


def insert(db: Connection, game: Game) -> None:
    """Store a finished game that has no record, with its people, and book it in its series."""
    after = "" if game.series else evenings.table_digest(game.evening)
    carried = game._replace(series=evenings.series_of(db, game, after))
    game = with_people(db, game, respell=True)._replace(series=carried.series)
    ids = people.account_ids(db, game.setup.players)
    store(db, game, ids, evenings.played_at(game), encode(game))
    evenings.book(db, game, evenings.entries_of(game, ids), after)


def store(db: Connection, game: Game, ids: Sequence[str], played: int, data: bytes) -> None:
    """The rows alone, in place of any that the game has."""
    number = store_file(db, game.id, played, int(marks(game)), data)
    position, names = game.position, game.people
    places = {seat: place for place, seat, _total in standings(position)}
    won, chips = set(game.recorded_winners), game.payouts or (0,) * position.seats
    faces: list[list[int]] = [[] for _player in game.setup.players]
    for before, move in zip(game.history.positions, game.history.moves, strict=False):
        if isinstance(move, Throw):
            faces[before.seat] += move.dice
    rows = (
        (
            *(number, seat, names[seat], ids[seat], player.bot, sheet.total),
            seat in won,
            bool(sheet.score(Sector.X)),
            *map(faces[seat].count, FACES),
            *(places.get(seat), chips[seat], player.head_start, seat not in places, scores(sheet)),
        )
        for seat, (player, sheet) in enumerate(
            zip(game.setup.players, position.sheets, strict=False)
        )
    )
    db.executemany(_NEW_RESULT, rows)


def store_file(
    db: Connection, game_id: str, played: int, marked: int, data: bytes, is_judged: bool = False
) -> int:
    """Gives the number that the game's results go under."""
    remove(db, game_id)
    number = db.execute(
        "INSERT INTO games (id, played, marks, judged) VALUES (?, ?, ?, ?)",
        (game_id, played, marked, is_judged),
    ).lastrowid
    db.execute("INSERT INTO files VALUES (?, ?)", (number, zlib.compress(data)))
    return int(number or 0)


def scores(sheet: Sheet) -> str:
    return ",".join("" if score is None else str(score) for score in map(sheet.score, SECTORS))


def remove(db: Connection, game_id: str) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))


def judge(db: Connection, number: int, luck_and_lost: Sequence[Sequence[float]]) -> None:
    db.execute("UPDATE games SET judged = 1 WHERE number = ?", (number,))
    db.executemany(
        "UPDATE results SET luck = ?, lost = ? WHERE game = ? AND seat = ?",
        ((luck, lost, number, seat) for seat, (luck, lost) in enumerate(luck_and_lost)),
    )


def as_stored(db: Connection, game_id: str) -> Game | None:
    """With the names and the table that it had when it ended."""
    query = "SELECT data FROM games JOIN files ON game = number WHERE id = ?"
    row = db.execute(query, (game_id,)).fetchone()
    return unpacked(row[0]) if row else None


def unpacked(data: bytes) -> Game | None:
    try:
        return decode(zlib.decompress(data))
    except (zlib.error, StorageError, TypeError, ValueError):
        return None
