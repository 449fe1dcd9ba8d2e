"""What can go wrong with a file, in words for the player."""

import errno
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from khuligan_gui.core.players import tidy
from khuligan_gui.i18n import _

_QUOTED = 60
# Windows' sharing and lock violations.
_HELD_OPEN = (32, 33)
# Python 3.11 raises the second when it has no memory left for a call.
MEMORY_ERRORS = (MemoryError, SystemError)

# Called with how much is done and how much there is. It may raise to stop with nothing changed.
OnProgress = Callable[[int, int], object]


class StorageError(Exception):
    """Its text is the cause, as a clause: "the disk is full"."""


class Unreadable(StorageError):
    """The system would not hand the file over, which says nothing of what is in it."""


class OutOfMemory(Unreadable):
    def __init__(self) -> None:
        super().__init__(_("there is not enough memory"))


class TooNew(StorageError):
    def __init__(self) -> None:
        super().__init__(_("it was made by a newer Khuligan; update the program to open it"))


class Damage(NamedTuple):
    """One of the program's own files that could not be read, and where it is now."""

    cause: str
    path: Path


def cause(error: OSError) -> str:
    if getattr(error, "winerror", None) in _HELD_OPEN:
        return _("another program is holding the file")
    causes = {
        errno.ENOENT: _("there is no such file or folder"),
        errno.ENOTDIR: _("there is no such file or folder"),
        errno.EEXIST: _("a file stands where a folder should be"),
        errno.EISDIR: _("it is a folder, not a file"),
        errno.EACCES: _("access is denied; the file or its folder may be read-only or in use"),
        errno.EPERM: _("access is denied; the file or its folder may be read-only or in use"),
        errno.EROFS: _("the disk is read-only"),
        errno.ENOSPC: _("the disk is full"),
        errno.EDQUOT: _("the disk is full"),
        errno.EFBIG: _("the disk is full"),
        errno.ENAMETOOLONG: _("the name is too long"),
        errno.EIO: _("the disk reported a fault"),
    }
    return causes.get(error.errno or 0) or error.strerror or str(error)


def quoted(text: str) -> str:
    """Text from a file, made safe and short enough for a message."""
    return tidy(text[:_QUOTED]) + ("…" if len(text) > _QUOTED else "")
