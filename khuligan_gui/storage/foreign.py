"""Other programs' keys in a saved game: kept, written back, and never given a meaning."""

import json
from collections.abc import Container
from typing import Any

from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.json_file import Json, one_line


def foreign_text(document: Json, own: Container[str]) -> str:
    """Other programs' keys, kept as text so that the game stays immutable."""
    foreign = {key: value for key, value in document.items() if key not in own}
    if not _is_shallow(foreign):
        raise StorageError(_("its brackets are nested too deeply"))
    return one_line(foreign) if foreign else ""


def foreign_keys(text: str, *taken: Container[str]) -> Json:
    """The keys to write back. One whose name has since been taken becomes `foreign_NAME`."""
    found: Json = json.loads(text) if text else {}
    kept = {}
    for key, value in found.items():
        name = key
        while any(name in names for names in taken) or (name != key and name in found):
            name = f"foreign_{name}"
        kept[name] = value
    return kept


def _is_shallow(value: Json) -> bool:
    """Whether it can be written back however deep the program's own stack is by then."""
    level: list[Any] = [value]
    for _depth in range(100):
        nested = (v.values() if type(v) is dict else v for v in level if type(v) in (dict, list))
        if not (level := [inner for values in nested for inner in values]):
            return True
    return False
