"""A turn played as a player would play it, in a window that was opened with a saved game."""

import json
from pathlib import Path

from project import require

from verify import screen
from verify.smoke import NEW_GAME

_MOVES = ["throw 4 4 1 2 6"]


def saved_game(folder: Path) -> Path:
    file = folder / "Вечерняя партия.khuligan"
    file.write_text(json.dumps(NEW_GAME | {"moves": _MOVES}), encoding="utf-8")
    file.chmod(0o666)
    return file


def play(file: Path, picture: Path) -> None:
    """Declare fours, throw and save. The window stays open."""
    screen.wait_for("the game's window", lambda: screen.shows(file.stem))
    screen.press("shift", "4", "space", "ctrl+s")
    screen.photograph(picture)
    moves = json.loads(file.read_bytes())["moves"]
    is_played = moves[:2] == [*_MOVES, "declare 4"] and len(moves) == 3
    require(is_played, f"the keys did not play and save a turn: {moves}")


def quit_game(file: Path) -> None:
    screen.press("alt+F4")
    screen.wait_for("the window to close", lambda: not screen.shows(file.stem))
