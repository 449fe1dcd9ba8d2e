"""Making a sound saved game out of a damaged one, and saying what was lost on the way."""

from collections.abc import Callable
from typing import Any, NamedTuple

from khuligan_gui.core.players import MAX_NAME, MAX_PLAYERS
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.evening_json import evening_from_json
from khuligan_gui.storage.json_file import Json
from khuligan_gui.storage.remains import Remains
from khuligan_gui.storage.setup_json import LATEST, setup_from_json

# What decoding leaves in place of a byte that is no letter.
_GARBLED = "\ufffd"


class Salvage(NamedTuple):
    document: Json
    # What is gone besides moves, in the player's words.
    lost: list[str]
    has_every_move: bool


def salvaged(remains: Remains) -> Salvage:
    """Moves stand only with their seats and rules: with others they would score differently."""
    document = {"format": "khuligan", "version": LATEST} | remains.document
    broken, lost = remains.broken, []
    if "evening" in broken or not _reads(evening_from_json, document.get("evening")):
        document["evening"] = None
        lost.append(_("the evening’s earlier games and chips"))
    alone = {"version": document["version"], "players": [{"name": ""}]}
    stakes = alone | {"stakes": document.get("stakes")}
    if "stakes" in broken or not _reads(setup_from_json, stakes):
        document["stakes"] = None
        lost.append(_("the stakes"))
    players = document.get("players")
    if isinstance(players, list):
        document["players"] = [p if _is_named(p) else {"name": ""} for p in players]
        if not all(_is_named(p) and _GARBLED not in p["name"] for p in players):
            lost.append(_("a player’s name"))
    if remains.has_gap:
        lost.append(_("a part of the setup"))
    lacks_rules = "rules" in broken or (remains.has_gap and "rules" not in document)
    if lacks_rules or "players" in broken or not _reads(setup_from_json, document):
        return Salvage(_evening_alone(document), [*lost, _("the players and rules")], False)
    has_moves = isinstance(document.get("moves"), list)
    if not has_moves:
        document["moves"] = []
    return Salvage(document, lost, has_moves and "moves" not in broken)


def told(error: StorageError, salvage: Salvage, moves: int) -> str:
    """The cause, and then what it has cost. `moves` is how many could be played."""
    lost = salvage.lost
    if not salvage.has_every_move:
        later = _("the moves after move {number}").format(number=moves)
        lost = [later if moves else _("the moves"), *lost]
    if not lost:
        return _("{reason}; all its moves can still be read").format(reason=error)
    return _("{reason}; what cannot be read: {parts}").format(reason=error, parts=", ".join(lost))


def _evening_alone(document: Json) -> Json:
    """A game that is yet to begin among the evening's people, to carry their chips."""
    earlier, _settled = evening_from_json(document.get("evening"))
    kept = {
        key: document[key] for key in ("format", "version", "series", "stakes") if key in document
    }
    players = [{"name": tally.name} for tally in earlier[:MAX_PLAYERS]] or [{"name": ""}]
    evening = {"earlier": [tally._asdict() for tally in earlier]}
    return kept | {"evening": evening, "players": players, "moves": []}


def _is_named(player: Any) -> bool:
    name = player.get("name") if isinstance(player, dict) else None
    return isinstance(name, str) and len(name) <= MAX_NAME


def _reads(reader: Callable[[Any], object], value: Any) -> bool:
    try:
        reader(value)
    except StorageError:
        return False
    return True
