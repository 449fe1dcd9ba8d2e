"""Each person's stars, and their latest match with each opponent.

A star is a key of its own and is never removed, so a merge or an import can only add stars.
"""

from collections import defaultdict
from collections.abc import Iterable
from sqlite3 import Connection
from typing import Any

from khuligan_gui.core.match import Match
from khuligan_gui.core.yard import LADDER, Climb, Star
from khuligan_gui.storage import progress
from khuligan_gui.storage.json_file import whole
from khuligan_gui.storage.noted_games import game_from_value, game_to_value
from khuligan_gui.storage.records import Records

_STARS, _MATCHES = "yard.stars", "yard.matches"


def climb(records: Records, person_id: str) -> Climb:
    return _climb(progress.listed(records, person_id, _STARS))


def most_stars(records: Records) -> int:
    """Of any one person."""

    def most_stars(db: Connection) -> int:
        keys = defaultdict(list)
        for who, key in db.execute("SELECT person, key FROM progress WHERE topic = ?", (_STARS,)):
            keys[who].append(key)
        return max((_climb(own).star_count for own in keys.values()), default=0)

    return records.run(most_stars)


def match(records: Records, person_id: str, character: str) -> Match | None:
    found = _match(progress.get(records, person_id, _MATCHES, character), person_id)
    return found if found and found.character == character else None


def begin_match(records: Records, new: Match) -> None:
    # Not at the start, which needs only the stars.
    from khuligan_gui.core.series import Series, SeriesKind
    from khuligan_gui.storage import series

    details = {"opponent": new.character}
    series.put(records, Series(new.game.series, SeriesKind.MATCH, details=details))
    put_match(records, new)


def give_stars(records: Records, played: Match) -> None:
    for star in played.stars:
        progress.put(records, played.person_id, _STARS, _key(played.character, star), True)


def put_match(records: Records, played: Match) -> None:
    """Its stars go first, so that no kill leaves a stored match without them."""
    give_stars(records, played)
    value = {
        "games": list(map(game_to_value, played.games)),
        "stars_before": played.stars_before,
        "accuracy": played.accuracy,
    }
    progress.put(records, played.person_id, _MATCHES, played.character, value)


def _key(character: str, star: Star) -> str:
    return f"{character}/{star}"


def _climb(keys: Iterable[str]) -> Climb:
    held = set(keys)
    return Climb({each: {star for star in Star if _key(each, star) in held} for each in LADDER})


def _match(value: Any, person_id: str) -> Match | None:
    if not isinstance(value, dict) or not isinstance(values := value.get("games"), list):
        return None
    read = (game_from_value(each, person_id) for each in values)
    games = tuple(game for game in read if game and len(game.setup.players) == 2)
    if not games or len(games) < len(values):
        return None
    return Match(games, whole(value.get("stars_before")) or 0, whole(value.get("accuracy")))
