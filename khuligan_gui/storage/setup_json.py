"""The players, rules and stakes, as a saved game and the settings hold them."""

import json
from collections.abc import Container, Iterable
from typing import Any

from khuligan_gui.core.game import Setup
from khuligan_gui.core.players import MAX_NAME, MAX_PLAYERS, Bot, Player
from khuligan_gui.core.rules import CLASSIC, HOOLIGAN_POINTS, HOUSE_RULES, OPENINGS, Rules
from khuligan_gui.core.stakes import AMOUNTS, Payout, Stakes
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError, quoted
from khuligan_gui.storage.json_file import Json, one_line, whole


def setup_to_json(setup: Setup) -> Json:
    document: Json = {
        "players": [_player_to_json(player) for player in setup.players],
        "rules": {r.key: getattr(setup.rules, r.key) for r in HOUSE_RULES if r.since == 1},
    }
    if setup.stakes:
        document["stakes"] = {"kind": setup.stakes.kind, "amount": setup.stakes.amount}
    if setup.real_dice:
        document["real_dice"] = True
    return document


def _player_to_json(player: Player) -> Json:
    bot = {"bot": player.bot} if player.bot else {}
    return {"name": player.name, **bot, **foreign_keys(player.foreign)}


def setup_from_json(document: Json) -> Setup:
    return Setup(
        _players(document.get("players")),
        _rules(document.get("rules")),
        _stakes(document.get("stakes")),
        document.get("real_dice") is True,
    )


def foreign_text(document: Json, own: Container[str]) -> str:
    """Other programs' keys, kept as text so that the game stays immutable."""
    foreign = {key: value for key, value in document.items() if key not in own}
    if not _is_shallow(foreign):
        raise StorageError(_("its brackets are nested too deeply"))
    return one_line(foreign) if foreign else ""


def _is_shallow(value: Json) -> bool:
    """Whether it can be written back however deep the program's own stack is by then."""
    level: list[Any] = [value]
    for _depth in range(100):
        nested = (v.values() if type(v) is dict else v for v in level if type(v) in (dict, list))
        if not (level := [inner for values in nested for inner in values]):
            return True
    return False


def foreign_keys(text: str) -> Json:
    return dict(json.loads(text)) if text else {}


def _players(value: Any) -> tuple[Player, ...]:
    if not isinstance(value, list) or not value:
        raise StorageError(_("“players” must be a list of at least one player"))
    if len(value) > MAX_PLAYERS:
        reason = _("the number of players is {count}, and the limit is {limit}")
        raise StorageError(reason.format(count=len(value), limit=MAX_PLAYERS))
    return tuple(_player(player, number) for number, player in enumerate(value, 1))


def _player(value: Any, number: int) -> Player:
    if not isinstance(value, dict) or not isinstance(value.get("name"), str):
        raise StorageError(_("player {number} needs a “name” in quotes").format(number=number))
    if len(value["name"]) > MAX_NAME:
        reason = _("the name of player {number} is longer than the limit of {limit} characters")
        raise StorageError(reason.format(number=number, limit=MAX_NAME))
    bot = None if value.get("bot") is None else Bot(_one_of(value["bot"], Bot, "bot"))
    return Player(value["name"], bot, foreign_text(value, ("name", "bot")))


def _rules(value: Any) -> Rules:
    if value is None:
        return CLASSIC
    rules = CLASSIC._asdict() | _object(value, "rules")
    if unknown := [key for key in rules if key not in Rules._fields]:
        reason = _("the rule “{rule}” is unknown, and it might change the score")
        raise StorageError(reason.format(rule=quoted(unknown[0])))
    for key, default in CLASSIC._asdict().items():
        if isinstance(default, bool) and not isinstance(rules[key], bool):
            raise StorageError(_("“{key}” must be true or false").format(key=key))
    rules["opening"] = _one_of(rules["opening"], OPENINGS, "opening")
    rules["hooligan_points"] = _within(rules["hooligan_points"], HOOLIGAN_POINTS, "hooligan_points")
    return Rules(**rules)


def _stakes(value: Any) -> Stakes | None:
    if value is None:
        return None
    stakes = _object(value, "stakes")
    if unknown := [key for key in stakes if key not in Stakes._fields]:
        reason = _("the key “{key}” in the stakes is unknown, and it might change the payouts")
        raise StorageError(reason.format(key=quoted(unknown[0])))
    kind = Payout(_one_of(stakes.get("kind"), Payout, "kind"))
    return Stakes(kind, _within(stakes.get("amount"), AMOUNTS, "amount"))


def _object(value: Any, key: str) -> Json:
    if not isinstance(value, dict):
        raise StorageError(_("“{key}” must be keys and values in curly brackets").format(key=key))
    return value


def _one_of(value: Any, allowed: Iterable[str], key: str) -> str:
    words = list(allowed)
    word = value.strip().lower() if isinstance(value, str) else None
    if word is None or word not in words:
        reason = _("“{key}” must be one of: {words}").format(key=key, words=", ".join(words))
        if word is not None:
            reason = _("{reason}; it is “{word}”").format(reason=reason, word=quoted(value))
        raise StorageError(reason)
    return word


def _within(value: Any, allowed: range, key: str) -> int:
    number = whole(value)
    if number is None or number not in allowed:
        reason = _("“{key}” must be a whole number from {least} to {most}")
        raise StorageError(reason.format(key=key, least=allowed[0], most=allowed[-1]))
    return number
