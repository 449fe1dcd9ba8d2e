"""A game as a value in a person's progress."""

import json
from typing import Any

from khuligan_gui.core.game import Game
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.game_file import encode, game_from_json


def game_to_value(game: Game) -> Any:
    return json.loads(encode(game))


def game_from_value(value: Any, person_id: str) -> Game | None:
    """With that person in the first seat, whoever it was before a merge. None if it is garbled."""
    try:
        game = game_from_json(value)
    except StorageError:
        return None
    return game.with_player(0, game.setup.players[0]._replace(name="", person=person_id))
