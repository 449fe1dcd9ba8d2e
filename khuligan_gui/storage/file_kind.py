"""Telling a saved game, however damaged, from other files by its first bytes."""

import re

from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.json_file import decoded_anyhow

_HEAD = 200
_FORMAT = re.compile(r'"format"\s*:\s*"([^"]*)"')
# The brace of RTF is followed by a backslash.
_JSON = re.compile(r"\s*(\{(?!\\)|[\[\d][\t\n\r -~]*\Z|\[\s*\{|\Z)")


class NotAGame(StorageError):
    """Another kind of file. No advice goes with it, since mending it as a game would ruin it."""

    def __init__(self) -> None:
        super().__init__(_("it is not a saved game"))


def check_kind(data: bytes) -> None:
    head = decoded_anyhow(data[:_HEAD])
    named = _FORMAT.search(head)
    if named and named[1].strip().lower() == "khuligan":
        return
    # What a power cut leaves on some disks.
    if data and not data.strip(b"\0"):
        raise StorageError(_("the file has been wiped: it holds only zeros"))
    if (named and head.lstrip("{ \t\r\n").startswith(named[0])) or not _JSON.match(head):
        raise NotAGame
