"""Checks of single values in a file. Each refusal names the key."""

from collections.abc import Iterable
from typing import Any

from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError, quoted
from khuligan_gui.storage.json_file import Json, whole


def keyed(value: Any, key: str) -> Json:
    if not isinstance(value, dict):
        raise StorageError(_("“{key}” must be keys and values in curly brackets").format(key=key))
    return value


def true_or_false(value: Any, key: str) -> bool:
    if not isinstance(value, bool):
        raise StorageError(_("“{key}” must be true or false").format(key=key))
    return value


def one_of(value: Any, allowed: Iterable[str], key: str) -> str:
    words = list(allowed)
    word = value.strip().lower() if isinstance(value, str) else None
    if word is None or word not in words:
        reason = _("“{key}” must be one of: {words}").format(key=key, words=", ".join(words))
        if word is not None:
            reason = _("{reason}; it is “{word}”").format(reason=reason, word=quoted(value))
        raise StorageError(reason)
    return word


def within(value: Any, allowed: range, key: str) -> int:
    number = whole(value)
    if number is None or number not in allowed:
        reason = _("“{key}” must be a whole number from {least} to {most}")
        raise StorageError(reason.format(key=key, least=allowed[0], most=allowed[-1]))
    return number
