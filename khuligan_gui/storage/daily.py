"""Each person's counted tries of the daily game.

Each try has a key of its own, so a merge or an import loses none. Of two tries of one day, a
finished one counts before an unfinished one, and then the one that was begun first.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from typing import Any, NamedTuple

from khuligan_gui.core.daily import Day, day_of
from khuligan_gui.core.game import Game
from khuligan_gui.storage import progress
from khuligan_gui.storage.json_file import whole
from khuligan_gui.storage.noted_games import game_from_value, game_to_value
from khuligan_gui.storage.records import Records

# The finished days stand apart from the moves, so that a streak is quick to count.
_DAYS, _TRIES = "daily.days", "daily.tries"


class Try(NamedTuple):
    game: Game
    begun: datetime


def days(records: Records, person_id: str) -> dict[date, Day]:
    found: dict[date, Day] = {}
    for begun, day, game_id, value in _in_order(records, person_id, _DAYS):
        if (total := whole(value.get("total"))) is not None:
            found.setdefault(day, Day(day, game_id, begun, total))
    return found


def counted_try(records: Records, person_id: str, day: date) -> Try | None:
    done = days(records, person_id).get(day)
    for begun, of_day, game_id, value in _in_order(records, person_id, _TRIES):
        if of_day == day and (done is None or game_id == done.game_id):
            game = game_from_value(value.get("game"), person_id)
            if game and game.setup.deal == day.isoformat():
                return Try(game, begun)
    return None


def stored_copy(records: Records, game: Game) -> Game | None:
    """Of this very try. It is asked at every throw, so it reads no other day."""
    person_id = game.setup.players[0].person
    value = progress.get(records, person_id, _TRIES, _key(game))
    return game_from_value(value.get("game"), person_id) if isinstance(value, dict) else None


def put_try(records: Records, played: Try) -> None:
    game, begun = played.game, played.begun.isoformat()
    player, key = game.setup.players[0], _key(game)
    if game.position.finished:
        total = game.position.totals[0] - player.head_start
        progress.put(records, player.person, _DAYS, key, {"begun": begun, "total": total})
    progress.put(records, player.person, _TRIES, key, {"begun": begun, "game": game_to_value(game)})


def _key(game: Game) -> str:
    return f"{game.setup.deal}/{game.id}"


def _in_order(
    records: Records, person_id: str, topic: str
) -> list[tuple[datetime, date, str, Any]]:
    def readable() -> Iterator[tuple[datetime, date, str, Any]]:
        for key, (value, _time) in progress.listed(records, person_id, topic).items():
            deal, _slash, game_id = key.partition("/")
            with suppress(TypeError, ValueError, KeyError):
                begun = datetime.fromisoformat(value["begun"])
                if (day := day_of(deal)) and begun.tzinfo:
                    yield begun, day, game_id, value

    return sorted(readable(), key=lambda found: found[:3])
