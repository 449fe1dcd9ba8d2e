"""The one way to write a file that the user has named: none is replaced unawares."""

import hashlib
from pathlib import Path

from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.json_file import read_bytes
from khuligan_gui.storage.safe_write import write_safely

# A digest of what a file holds; empty where there is no file.
Stamp = str


class FileChanged(StorageError):
    """The file is not as the writer last saw it. Ask, then write again with this `stamp`."""

    def __init__(self, expected: Stamp, stamp: Stamp) -> None:
        changed = _("the file has changed since it was last opened or saved here")
        super().__init__(changed if expected else _("a file of that name already exists"))
        self.stamp = stamp


def with_suffix(path: Path, suffix: str) -> Path:
    """A dot in a name begins no suffix: «Пятница 25.12» gets one too."""
    if path.name.lower().endswith(suffix.lower()):
        return path
    return path.parent / (path.name.rstrip(".") + suffix)


def stamp_of(path: Path) -> Stamp:
    try:
        # Reading a pipe or a device might never end.
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    except (OSError, ValueError):
        pass
    try:
        found = path.stat()
    except (OSError, ValueError):
        return ""
    return f"unread:{found.st_size}:{found.st_mtime_ns}"


def read_user_file(path: Path) -> tuple[bytes, Stamp]:
    """A saved game's bytes, with the stamp of those very bytes."""
    data = read_bytes(path)
    return data, _stamp(data)


def write_user_file(path: Path, data: bytes, expected: Stamp) -> Stamp:
    """Write if the file is absent or has the expected stamp, and give the new stamp."""

    def check() -> None:
        if (stamp := stamp_of(path)) not in ("", expected):
            raise FileChanged(expected, stamp)

    write_safely(path, data, check)
    return _stamp(data)


def _stamp(data: bytes) -> Stamp:
    return hashlib.sha256(data).hexdigest()
