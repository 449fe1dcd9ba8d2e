"""Installs the built .deb in a minimal Debian with no Python, plays there, and removes it.

It needs root, for debootstrap and chroot. The game itself runs as a plain user.
"""

import os
import shutil
from pathlib import Path

from linux import apt, deb
from project import BUILD, MIME_TYPE, emptied, output, require, run

from verify import by_keyboard, screen, smoke

_USER = 1000
_HOME = "home/Аня Петрова"


def trial(suite: str) -> None:
    require(os.geteuid() == 0, "it needs root")
    require(deb.package_file().exists(), "first run: python3 packaging/build.py linux")
    apt.install(["debootstrap"])
    folder = emptied(BUILD / f"try-{suite}")
    root = folder / "root"
    run("debootstrap", "--variant=minbase", suite, root)
    _install(root)
    with screen.virtual_screen():
        _play(root, folder)
    _remove(root)
    print(f"It installs, plays and is removed cleanly. The screenshot and the root are in {folder}")


def _apt(root: Path, *arguments: str) -> None:
    env = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "DEBIAN_FRONTEND": "noninteractive"}
    run("chroot", root, "apt-get", "-qq", "--no-install-recommends", *arguments, env=env)


def _install(root: Path) -> None:
    shutil.copy(deb.package_file(), root / "tmp/game.deb")
    _apt(root, "install", "/tmp/game.deb")
    require(not list(root.glob("usr/bin/python*")), "Python was installed with it")


def _play(root: Path, pictures: Path) -> None:
    def spelled(path: Path) -> str:
        return f"/{path.relative_to(root)}"

    home = root / _HOME
    for folder in (home, home / "проверка"):
        folder.mkdir()
        os.chown(folder, _USER, _USER)
    # The root needs no mounts: X is reached through its abstract socket.
    env = {"PATH": "/usr/sbin:/usr/bin", "DISPLAY": os.environ["DISPLAY"], "HOME": spelled(home)}
    user = ["chroot", f"--userspec={_USER}:{_USER}", str(root)]
    command = [*user, "/usr/games/khuligan"]
    smoke.check(smoke.Program(command, command, env, spelled), home / "проверка")
    game = by_keyboard.saved_game(home)
    clean = ("env", "--ignore-environment", *(f"{name}={value}" for name, value in env.items()))
    with screen.started(*clean, *command, spelled(game)):
        by_keyboard.play(game, pictures / "game.png")
        by_keyboard.quit_game(game)


def _remove(root: Path) -> None:
    # Only now, so that their dependencies cannot have stood in for any that the package forgot.
    _apt(root, "install", "shared-mime-info", "desktop-file-utils")
    caches = [root / "usr/share/mime/globs2", root / "usr/share/applications/mimeinfo.cache"]
    require(all(MIME_TYPE in cache.read_text() for cache in caches), "the file type is unknown")
    _apt(root, "purge", "khuligan")
    left = output("find", root / "usr", root / "etc", root / "var/lib", "-iname", "*khuligan*")
    require(not left, f"it left behind:\n{left}")
    require(MIME_TYPE not in caches[0].read_text(), "it left its file type behind")
    settings = root / _HOME / ".local/share/khuligan/settings.json"
    require(settings.exists(), "the player's own files are gone")
