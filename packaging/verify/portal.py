"""Opens a program on a desktop that has a real portal, and sees whose file dialog it shows."""

import os
import shutil
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from linux import apt
from project import BUILD, emptied, output, require, run

from verify import by_keyboard, screen

_PACKAGES = (
    *("dbus", "libglib2.0-bin", "xdg-desktop-portal", "xdg-desktop-portal-gtk"),
    *("dconf-gsettings-backend", "gsettings-desktop-schemas"),
)
# Each program, and the name that it takes on the bus.
_SERVICES = {
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}


def trial(program: Path) -> None:
    apt.install(_PACKAGES)
    folder = emptied(BUILD / "try-portal")
    _become_a_new_user(emptied(folder / "home"))
    with screen.virtual_screen(), ExitStack() as running:
        _start_desktop(running)
        game = by_keyboard.saved_game(folder)
        running.enter_context(screen.started(program, game))
        screen.wait_for("the game's window", partial(screen.shows, game.stem))
        other = shutil.copy(game, game.with_stem("another"))
        screen.press("shift", "ctrl+o")
        screen.wait_for("a file dialog", lambda: not screen.shows(game.stem))
        screen.photograph(folder / "dialog.png")
        pid = output("xdotool", "getactivewindow", "getwindowpid").strip()
        owner = Path("/proc", pid, "exe").resolve().name
        require(owner == "xdg-desktop-portal-gtk", f"the file dialog belongs to {owner}")
        screen.press("ctrl+l")
        run("xdotool", "type", other)
        screen.press("End", "Return")
        screen.wait_for("the chosen game", partial(screen.shows, "another"))
    print(f"It opens a game through the desktop's own dialog. The screenshot is in {folder}")


def _become_a_new_user(home: Path) -> None:
    for name in [name for name in os.environ if name.startswith(("XDG_", "QT_", "KHULIGAN_"))]:
        del os.environ[name]
    home.chmod(0o700)
    os.environ |= {"HOME": str(home), "XDG_RUNTIME_DIR": str(home), "XDG_CURRENT_DESKTOP": "GNOME"}


def _start_desktop(running: ExitStack) -> None:
    bus = running.enter_context(screen.started("dbus-daemon", "--session", "--print-address"))
    address = bus.stdout.readline().decode().strip() if bus.stdout else ""
    require(address, "the session bus did not start")
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = address
    for service, name in _SERVICES.items():
        running.enter_context(screen.started(f"/usr/libexec/{service}"))
        run("gdbus", "wait", "--session", "--timeout", "60", name)
