"""Installs the built .deb in a minimal Debian with no Python, plays there, and removes it.

It needs root, for debootstrap and chroot. The game itself runs as a plain user.
"""

import os
import shutil
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from linux import apt, deb
from project import BUILD, MIME_TYPE, emptied, output, require, run

from verify import by_keyboard, screen, smoke, upgrade

_USER = 1000
_HOME = "home/Аня Петрова"
_DATA = ".local/share/khuligan"


def trial(suite: str, earlier: Path | None) -> None:
    require(os.geteuid() == 0, "it needs root")
    require(deb.package_file().exists(), "first run: python3 packaging/build.py linux")
    apt.install(["debootstrap"])
    folder = emptied(BUILD / f"try-{suite}")
    root = folder / "root"
    run("debootstrap", "--variant=minbase", suite, root)
    _install(root, earlier or deb.package_file())
    with screen.virtual_screen():
        if earlier:
            install = partial(_install, root, deb.package_file())
            upgrade.trial(_User(root, "home/Борис").installed(), install, folder)
        _play(root, folder)
    _remove(root)
    print(f"It installs, plays and is removed cleanly. The screenshot and the root are in {folder}")


def _apt(root: Path, *arguments: str) -> None:
    env = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "DEBIAN_FRONTEND": "noninteractive"}
    run("chroot", root, "apt-get", "-qq", "--no-install-recommends", *arguments, env=env)


def _install(root: Path, package: Path) -> None:
    shutil.copy(package, root / "tmp/game.deb")
    _apt(root, "install", "/tmp/game.deb")
    require(not list(root.glob("usr/bin/python*")), "Python was installed with it")


class _User:
    """A plain user of the root, with a new home."""

    def __init__(self, root: Path, home: str) -> None:
        self._root, self.home = root, root / home
        self.folder(self.home)
        # The root needs no mounts: X is reached through its abstract socket.
        env = {"PATH": "/usr/sbin:/usr/bin", "DISPLAY": os.environ["DISPLAY"], "HOME": f"/{home}"}
        command = ["chroot", f"--userspec={_USER}:{_USER}", str(root), "/usr/games/khuligan"]
        self.program = smoke.Program(command, command, env, self._spelled)
        settings = (f"{name}={value}" for name, value in env.items())
        self._command = ("env", "--ignore-environment", *settings, *command)

    def folder(self, path: Path) -> Path:
        path.mkdir()
        os.chown(path, _USER, _USER)
        return path

    def start(self, *files: Path) -> AbstractContextManager[object]:
        return screen.started(*self._command, *map(self._spelled, files))

    def installed(self) -> upgrade.Installed:
        ask = partial(output, *self._command)
        return upgrade.Installed(self.start, ask, lambda: self.home / _DATA, self.home)

    def _spelled(self, path: Path) -> str:
        return f"/{path.relative_to(self._root)}"


def _play(root: Path, pictures: Path) -> None:
    user = _User(root, _HOME)
    smoke.check(user.program, user.folder(user.home / "проверка"))
    game = by_keyboard.saved_game(user.home)
    with user.start(game):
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
    settings = root / _HOME / _DATA / "settings.json"
    require(settings.exists(), "the player's own files are gone")
