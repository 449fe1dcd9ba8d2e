"""Plays a program by keyboard on a Wayland desktop that has no X at all."""

import json
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from linux import apt
from project import BUILD, emptied, output, require, run

from verify import by_keyboard, screen

_CONFIG = "xwayland disable\noutput * resolution 1366x860\n"
_HEADLESS = {"WLR_BACKENDS": "headless", "WLR_LIBINPUT_NO_DEVICES": "1", "WLR_RENDERER": "pixman"}
# Sway refuses to run as root.
_AS_NOBODY = ("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")


def trial(program: Path) -> None:
    apt.install(["sway", "grim", "wtype"])
    folder = emptied(BUILD / "try-wayland")
    with tempfile.TemporaryDirectory() as runtime, ExitStack() as running:
        _start_desktop(Path(runtime), running)
        game = by_keyboard.saved_game(folder)
        home = emptied(folder / "home")
        started = screen.started(program, game, HOME=str(home), KHULIGAN_HOME=str(home))
        process = running.enter_context(started)
        screen.wait_for("the game's window", lambda: game.stem in (_window().get("name") or ""))
        require(_window()["app_id"] == "khuligan", "the desktop cannot match it to its icon")
        _play(home / "autosave.khuligan", folder)
        _use_the_window(home / "autosave.khuligan", folder)
        _type("-M", "ctrl", "-k", "s")
        screen.wait_for("the saved game", lambda: len(_moves(game)) > 3)
        _type("-M", "ctrl", "-k", "q")
        screen.wait_for("the program to end", lambda: process.poll() is not None)
        require(process.returncode == 0, f"it ended with status {process.returncode}")
    print(
        f"It plays under Wayland, with its menus and full screen. The screenshots are in {folder}"
    )


def _start_desktop(runtime: Path, running: ExitStack) -> None:
    ours = ("XDG_", "QT_", "KHULIGAN_", "DISPLAY", "WAYLAND_", "SWAYSOCK", "DBUS_")
    for name in [name for name in os.environ if name.startswith(ours)]:
        del os.environ[name]
    os.environ |= {"XDG_RUNTIME_DIR": str(runtime), "XDG_SESSION_TYPE": "wayland"}
    os.environ |= {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
    (runtime / "config").write_text(_CONFIG)
    user = _AS_NOBODY if os.geteuid() == 0 else ()
    if user:
        os.chown(runtime, 65534, 65534)
    running.enter_context(screen.started(*user, "sway", "-c", runtime / "config", **_HEADLESS))
    sockets = {"WAYLAND_DISPLAY": "wayland-?", "SWAYSOCK": "sway-ipc.*"}
    screen.wait_for("sway", lambda: all(any(runtime.glob(each)) for each in sockets.values()))
    for name, socket in sockets.items():
        os.environ[name] = str(next(runtime.glob(socket)))
    # With no keyboard attached, no window would have the focus.
    running.enter_context(screen.started("wtype", "-s", "3000000"))


def _play(autosave: Path, pictures: Path) -> None:
    """Held long enough to repeat, Space shakes the cup and throws once."""
    _type("-k", "4")
    screen.wait_for("the declaration", lambda: _moves(autosave)[1:] == ["declare 4"])
    with screen.started("wtype", "-s", "300", "-P", "space", "-s", "8000", "-p", "space") as held:
        time.sleep(3)
        require(len(_moves(autosave)) == 2, "it threw while Space was still held")
        run("grim", pictures / "shaking.png")
        held.wait()
    screen.wait_for("the throw", lambda: len(_moves(autosave)) > 2)
    time.sleep(3)
    require(len(_moves(autosave)) == 3, "a held Space threw more than once")


def _use_the_window(autosave: Path, pictures: Path) -> None:
    """Full screen is entered through the menu, and left by its key."""
    _type("-M", "alt", "-k", "v", "-m", "alt", "-s", "1500", "-k", "Up")
    run("grim", pictures / "menu.png")
    _type("-k", "Return")
    screen.wait_for("full screen", lambda: _window()["fullscreen_mode"])
    _type("-k", "space")
    screen.wait_for("a throw in full screen", lambda: len(_moves(autosave)) > 3)
    run("grim", pictures / "full-screen.png")
    _type("-k", "F11")
    screen.wait_for("the window again", lambda: not _window()["fullscreen_mode"])


def _type(*how: str) -> None:
    # Each run brings a keyboard of its own, which the program needs a moment to learn.
    run("wtype", "-s", "300", *how, "-s", "100")
    time.sleep(3)


def _moves(file: Path) -> list[str]:
    return list(json.loads(file.read_bytes())["moves"]) if file.exists() else []


def _window() -> dict[str, Any]:
    """The one that has the keyboard, as sway describes it."""

    def below(node: dict[str, Any]) -> Iterator[dict[str, Any]]:
        yield node
        for child in (*node["nodes"], *node["floating_nodes"]):
            yield from below(child)

    tree = json.loads(output("swaymsg", "-t", "get_tree"))
    return next((node for node in below(tree) if node["focused"] and node.get("pid")), {})
