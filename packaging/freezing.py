"""Runs PyInstaller, in an environment that has the pinned packages and nothing else."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from project import BUILD, HERE, REQUIREMENTS, emptied, run

# Every package is pinned, so none may bring another along.
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--no-deps", "-r", str(REQUIREMENTS))
# Stored as it is, the code loads sooner, and the installers squeeze it better than zlib does.
SETTINGS = {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}


def prepare(folder: Path, recipe: str, make: Callable[[], None]) -> None:
    """Make the folder, unless it was finished before by this recipe and these pins."""
    stamp, wanted = folder / "made-from.txt", recipe + "\n" + REQUIREMENTS.read_text()
    if not stamp.exists() or stamp.read_text() != wanted:
        emptied(folder)
        make()
        stamp.write_text(wanted)


def native_python(system: str) -> Path:
    folder = BUILD / system / "environment"
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def make() -> None:
        run(sys.executable, "-m", "venv", folder)
        run(python, *PIP_INSTALL)

    prepare(folder, sys.version, make)
    return python


def arguments(system: str, spelled: Callable[[Path], str] = str) -> list[str]:
    """Python's arguments that leave the bundle in build/SYSTEM/bundle."""
    folder = BUILD / system
    return [
        *("-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"),
        *("--workpath", spelled(emptied(folder / "work"))),
        *("--distpath", spelled(emptied(folder / "bundle"))),
        spelled(HERE / "khuligan.spec"),
    ]


def freeze(system: str) -> Path:
    run(native_python(system), *arguments(system), env=os.environ | SETTINGS)
    return BUILD / system / "bundle"
