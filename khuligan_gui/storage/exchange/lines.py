"""The export's form: a JSON object a line, between a heading and a checksum of all before it."""

import hashlib
import json
from collections.abc import Container, Iterable, Iterator
from typing import Any, BinaryIO, NamedTuple

from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError, TooNew, quoted
from khuligan_gui.storage.game_id import own_id
from khuligan_gui.storage.json_file import MAX_BYTES, Json, encoded, one_line

SUFFIX = ".khuligan-records"
FORMAT = "khuligan-records"
VERSION = 1
MAX_GAMES = 1_000_000
MAX_PEOPLE = 100_000
MAX_GIGABYTES = 8
# A saved game at its own limit, and its people.
MAX_LINE = MAX_BYTES + 2**20

_HEADING_BYTES = 1_000
_CHECKSUM = b'{"is": "end", "sha256": "%s"}\n'
_CHECKSUM_BYTES = len(_CHECKSUM % (b"0" * 64))
# What SQLite holds, with room to add two of them.
_WHOLE = range(-(2**62), 2**62)


class Counts(NamedTuple):
    games: int
    people: int


class BadField(StorageError):
    def __init__(self, key: str) -> None:
        super().__init__(_("“{key}” is missing or wrong").format(key=quoted(key)))


class Fields(NamedTuple):
    """One line's values, each given only if it is of the kind asked for."""

    values: Json

    def whole(self, key: str, allowed: Container[int] = _WHOLE) -> int:
        value = self.values.get(key)
        if type(value) is not int or value not in allowed:
            raise BadField(key)
        return value

    def number(self, key: str, most: int = _WHOLE[-1]) -> float:
        value = self.values.get(key)
        if type(value) is float and abs(value) <= most:
            return value
        return self.whole(key, range(-most, most + 1))

    def text(self, key: str, longest: int = MAX_LINE) -> str:
        value = self.values.get(key)
        # Half a surrogate pair cannot be stored.
        if type(value) is not str or len(value) > longest or encoded(value).decode() != value:
            raise BadField(key)
        return value

    def word(self, key: str, allowed: Iterable[str]) -> str:
        if (value := self.text(key)) not in list(allowed):
            raise BadField(key)
        return value

    def id(self, key: str, optional: bool = False) -> str:
        value = self.text(key)
        if not (own_id(value) or (optional and not value)):
            raise BadField(key)
        return value

    def json(self, key: str) -> str:
        try:
            return json.dumps(self.values[key], allow_nan=False)
        except (KeyError, ValueError, RecursionError):
            raise BadField(key) from None

    def each(self, key: str) -> list["Fields"]:
        value = self.values.get(key)
        if type(value) is not list or not all(type(item) is dict for item in value):
            raise BadField(key)
        return list(map(Fields, value))


def line(kind: str, /, **values: Any) -> bytes:
    return encoded(one_line({"is": kind, **values}) + "\n")


def framed(lines: Iterable[bytes]) -> Iterator[bytes]:
    heading = encoded(one_line({"format": FORMAT, "version": VERSION}) + "\n")
    checksum, size = hashlib.sha256(heading), len(heading) + _CHECKSUM_BYTES
    yield heading
    for data in lines:
        checksum.update(data)
        _check_sizes(size := size + len(data), len(data))
        yield data
    yield _CHECKSUM % checksum.hexdigest().encode()


def check_heading(file: BinaryIO) -> None:
    first = file.readline(_HEADING_BYTES)
    if not first:
        raise StorageError(_("the file is empty"))
    heading = _parsed(first) or {}
    if heading.get("format") != FORMAT:
        raise StorageError(_("it is not an export of Khuligan’s records"))
    if Fields(heading).whole("version", range(1, _WHOLE.stop)) > VERSION:
        raise TooNew


def check_whole(file: BinaryIO, size: int) -> None:
    """Damage is found here, in a moment, and not at the end of a long import."""
    check_heading(file)
    _check_sizes(size, 0)
    left = max(0, size - _CHECKSUM_BYTES)
    file.seek(left)
    last, checksum = file.read(_CHECKSUM_BYTES), hashlib.sha256()
    if not last.startswith(_CHECKSUM[: _CHECKSUM.index(b"%")]):
        raise StorageError(_("the file is cut short, or its end has been changed"))
    file.seek(0)
    # As this program spells it. The import counts again, but would take minutes to get so far.
    games, start = 0, line("game").removesuffix(b"}\n")
    while block := file.read(min(left, 2**20)):
        # To the end of a line, so that no line's start is split between two blocks.
        block += file.readline(min(left - len(block), MAX_LINE))
        checksum.update(block)
        left -= len(block)
        games += block.count(b"\n" + start) + block.startswith(start)
        check_counts(Counts(games, 0))
    if last != _CHECKSUM % checksum.hexdigest().encode():
        raise StorageError(_("the file is damaged, or has been changed since it was made"))


def read_lines(file: BinaryIO, size: int) -> Iterator[Fields]:
    """Those between the heading and the checksum."""
    file.seek(0)
    file.readline(_HEADING_BYTES)
    while file.tell() < size - _CHECKSUM_BYTES:
        data = file.readline(MAX_LINE + 1)
        _check_sizes(size, len(data))
        if (values := _parsed(data)) is None:
            raise StorageError(_("it is not a JSON object"))
        yield Fields(values)


def check_counts(counts: Counts) -> None:
    if counts.games > MAX_GAMES:
        raise StorageError(_("an export holds at most {limit} games").format(limit=MAX_GAMES))
    if counts.people > MAX_PEOPLE:
        raise StorageError(_("an export holds at most {limit} people").format(limit=MAX_PEOPLE))


def _check_sizes(file_size: int, line_size: int) -> None:
    if file_size > MAX_GIGABYTES * 2**30:
        raise StorageError(
            _("it is larger than the limit of {limit} GB").format(limit=MAX_GIGABYTES)
        )
    if line_size > MAX_LINE:
        reason = _("a line is longer than the limit of {limit} MB")
        raise StorageError(reason.format(limit=MAX_LINE // 2**20))


def _parsed(data: bytes) -> Json | None:
    try:
        values = json.loads(data.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return None
    return values if isinstance(values, dict) else None
