"""Plays in an earlier release, installs this one over it, and checks that all is still there."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple

from project import VERSION, require

from verify import by_keyboard, screen
from verify.smoke import NEW_GAME

_TITLE = "Хулиган"
_SETTINGS = {"language": "ru", "volume": 35}


class Installed(NamedTuple):
    """Whichever release is installed just now, as its player reaches it."""

    # Takes the files to open.
    start: Callable[..., AbstractContextManager[object]]
    # Takes the arguments, and gives what is printed.
    ask: Callable[..., str]
    data_folder: Callable[[], Path]
    documents: Path


def trial(program: Installed, install: Callable[[], object], pictures: Path) -> None:
    require(VERSION not in program.ask("--version"), "that is not an earlier release")
    _record_a_game(program)
    file = program.data_folder() / "settings.json"
    file.write_text(json.dumps(_read(file) | _SETTINGS), encoding="utf-8")
    game = by_keyboard.saved_game(program.documents)
    with program.start(game):
        by_keyboard.play(game, pictures / "before-upgrade.png")
        by_keyboard.quit_game(game)
    moves = _read(game)["moves"]

    install()
    require(VERSION in program.ask("--version"), "the earlier release is still there")
    with program.start():
        screen.wait_for("the home screen, in Russian", lambda: screen.shows(_TITLE))
        screen.press("shift")
        screen.photograph(pictures / "after-upgrade.png")
        screen.press("Return", "space", "ctrl+s", "alt+F4")
        screen.wait_for("the window to close", lambda: not screen.shows(_TITLE))
    require(_read(game)["moves"][:-1] == moves, "the game under way did not go on")
    require(_SETTINGS.items() <= _read(file).items(), "a setting is lost")
    people = json.loads(program.ask("--records", "--json"))["people"]
    found = [(each["name"], each["games"], each["best"]) for each in people]
    require(found == [("Аня", 1, 20)], f"the records hold {found}")
    print("Installed over the earlier release, it kept the game, the settings and the records.")


def _record_a_game(program: Installed) -> None:
    """Opening a finished game puts it into the records."""
    moves = ["throw 1 2 3 4 5", "declare X"]
    for sector in range(1, 7):
        miss = "throw" + f" {sector % 6 + 1}" * 5
        moves += [miss, f"declare {sector}", miss, miss]
    file = program.documents / "Прошлая партия.khuligan"
    alone = {"players": [{"name": "Аня"}], "moves": moves}
    file.write_text(json.dumps(NEW_GAME | alone), encoding="utf-8")
    with program.start(file):
        screen.wait_for("the finished game", lambda: screen.shows(file.stem))
        screen.press("shift")
        by_keyboard.quit_game(file)


def _read(file: Path) -> Any:
    return json.loads(file.read_bytes())
