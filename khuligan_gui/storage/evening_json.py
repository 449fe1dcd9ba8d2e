"""The evening's table before a game, as a saved game holds it."""

from typing import Any

from khuligan_gui.core.evening import Tally
from khuligan_gui.core.game import Game
from khuligan_gui.core.players import MAX_NAME
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.json_file import Json, whole

# Far more than any game or evening reaches, and small enough for SQLite and for Qt.
COUNTS = range(10**9)
CHIPS = range(-(10**18), 10**18)
_BOUNDS = {"games": COUNTS, "wins": COUNTS, "points": COUNTS, "chips": CHIPS}


def evening_to_json(game: Game) -> Json | None:
    if not game.earlier and not game.settled:
        return None
    return {"earlier": list(map(_tally_to_json, game.earlier)), "settled": game.settled}


def evening_from_json(value: Any) -> tuple[tuple[Tally, ...], bool]:
    """The earlier games' tallies, and whether this game is settled."""
    if not isinstance(value, dict) or "earlier" not in value:
        return (), False
    earlier = value["earlier"]
    # Chips are owed to people, so a damaged table is never dropped in silence.
    if not isinstance(earlier, list) or not all(map(_is_tally, earlier)):
        raise StorageError(_("the table under “evening” is damaged"))
    tallies = tuple(Tally(t["name"], *(int(t[key]) for key in _BOUNDS)) for t in earlier)
    if sum(tally.chips for tally in tallies):
        raise StorageError(_("the chips under “evening” do not add up to zero"))
    return tallies, value.get("settled") is True


def _tally_to_json(tally: Tally) -> Json:
    """A count that was read at its bound can grow past it, and the file must still open."""
    counts = {key: min(getattr(tally, key), COUNTS[-1]) for key in ("games", "wins", "points")}
    return tally._asdict() | counts


def _is_tally(value: Any) -> bool:
    if not isinstance(value, dict) or not isinstance(value.get("name"), str):
        return False
    numbers = ((whole(value.get(key)), allowed) for key, allowed in _BOUNDS.items())
    in_bounds = all(number is not None and number in allowed for number, allowed in numbers)
    return in_bounds and len(value["name"]) <= MAX_NAME
