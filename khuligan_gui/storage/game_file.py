"""The saved game, *.khuligan: what happened, from which every score is replayed."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from khuligan_gui.core.game import Game
from khuligan_gui.core.history import BadMove, replay
from khuligan_gui.core.moves import TableMove
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import MEMORY_ERRORS, OutOfMemory, StorageError, TooNew, quoted
from khuligan_gui.storage.evening_json import COUNTS, evening_from_json, evening_to_json
from khuligan_gui.storage.file_kind import check_kind
from khuligan_gui.storage.foreign import foreign_keys, foreign_text
from khuligan_gui.storage.game_id import id_from_content, own_id
from khuligan_gui.storage.json_file import (
    Json,
    check_size,
    decoded_anyhow,
    encoded,
    one_line,
    parse,
    read_bytes,
    whole,
)
from khuligan_gui.storage.safe_write import write_safely
from khuligan_gui.storage.setup_json import (
    LATEST,
    setup_from_json,
    setup_keys,
    setup_to_json,
    setup_version,
)

SUFFIX = ".khuligan"
VERSION = LATEST

_OWN_KEYS = frozenset(
    ("format", "version", "moves", "id", "played", "seeded", "hints", "take_backs", "evening")
) | {"autosave"}


class PartlyRead(StorageError):
    """A damaged file. `beginning` is all that can be read of it; the text says what is lost."""

    def __init__(self, reason: str, beginning: Game) -> None:
        super().__init__(reason)
        self.beginning = beginning


class BadMoveError(PartlyRead):
    """A record that goes wrong part-way. `beginning` is the game up to the bad move."""

    def __init__(self, bad: BadMove, beginning: Game) -> None:
        reason = _("move {number}, “{move}”: {reason}")
        text = reason.format(number=bad.number, move=quoted(bad.text), reason=bad.reason)
        super().__init__(text, beginning)


def read_game(path: Path) -> Game:
    return decode(read_bytes(path))


def write_game(path: Path, game: Game) -> None:
    write_safely(path, encode(game))


def version_of(game: Game) -> int:
    """The earliest version that can hold the game, so that older programs read all they can."""
    kinds = set(map(type, game.history.moves))
    table_changes = any(issubclass(kind, TableMove) for kind in kinds)
    return max(setup_version(game.setup), 2 if table_changes else 1)


def _own_keys(game: Game, version: int) -> set[str]:
    return setup_keys(game.setup, version) | _OWN_KEYS | ({"series"} if game.series else set())


def encode(game: Game, autosave: Json | None = None) -> bytes:
    """Only the moves up to the cursor: a file must not show throws that were taken back."""
    game = game.without_undone_latecomers
    version = version_of(game)
    optional = {
        "played": game.played,
        "seeded": game.seeded,
        "hints": game.hints,
        "take_backs": game.take_backs,
        "series": game.series,
        "evening": evening_to_json(game),
        "autosave": autosave,
    }
    document = {
        "format": "khuligan",
        "version": version,
        "id": game.id,
        **{key: value for key, value in optional.items() if value},
        **foreign_keys(game.foreign, _own_keys(game, version)),
        **setup_to_json(game.setup, version),
    }
    lines = [
        f"  {one_line(key)}: {_list(map(one_line, value)) if key == 'players' else one_line(value)}"
        for key, value in document.items()
    ]
    # A move's text needs no escaping, and this runs after every move of however long a game.
    moves = '",\n    "'.join([move.text for move in game.history.moves])
    lines.append('  "moves": ' + (_list([f'"{moves}"']) if moves else "[]"))
    data = encoded("{\n" + ",\n".join(lines) + "\n}\n")
    check_size(data)
    return data


def _list(items: Iterable[str]) -> str:
    return "[\n    " + ",\n    ".join(items) + "\n  ]"


def decode(data: bytes) -> Game:
    return decode_with_note(data)[0]


def decode_with_note(data: bytes) -> tuple[Game, Any]:
    """The game, and what `encode` was given as `autosave`."""
    with suppress(*MEMORY_ERRORS):
        return _decode(data)
    # Only here is the half-read game let go, which leaves room to say so.
    raise OutOfMemory


def _decode(data: bytes) -> tuple[Game, Any]:
    check_kind(data)
    check_size(data)
    document = None
    try:
        document = parse(data)
        return game_from_json(document), document.get("autosave")
    except (PartlyRead, TooNew):
        raise
    except StorageError as error:
        if document is not None:
            # Sound JSON that does not call itself our game is not ours to mend.
            _version(document)
        raise _salvage(data, document, error) or error from None


def _salvage(data: bytes, document: Json | None, error: StorageError) -> StorageError | None:
    from khuligan_gui.storage.remains import Remains, remains_of
    from khuligan_gui.storage.salvage import salvaged, told

    found = salvaged(Remains(document, set()) if document else remains_of(decoded_anyhow(data)))
    try:
        game = game_from_json(found.document)
    except PartlyRead as partly:
        game, found = partly.beginning, found._replace(has_every_move=False)
    except StorageError as other:
        return other if isinstance(other, TooNew) else None
    moves = len(game.history.line)
    return PartlyRead(told(error, found, moves), game) if moves or game.earlier else None


def game_from_json(document: Any) -> Game:
    version = _version(document)
    setup = setup_from_json(document)
    texts = _moves(document.get("moves"))
    earlier, settled = evening_from_json(document.get("evening"))
    history, bad = replay(setup.start, texts, version)
    game = Game(
        setup,
        history,
        id="",
        played=_time(document.get("played")),
        seeded=document.get("seeded") is True,
        hints=_count(document.get("hints")),
        take_backs=_count(document.get("take_backs")),
        earlier=earlier,
        settled=settled,
        series=own_id(document.get("series")),
    )
    game = game._replace(
        id=own_id(document.get("id")) or id_from_content(game),
        foreign=foreign_text(document, _own_keys(game, version)),
    )
    if bad:
        raise BadMoveError(bad, game)
    return game


def _version(document: Any) -> int:
    name = document.get("format") if isinstance(document, dict) else None
    if not isinstance(name, str) or name.strip().lower() != "khuligan":
        raise StorageError(_('it is not a Khuligan game: "format": "khuligan" is missing'))
    version = whole(document.get("version"))
    if version is None or version < 1:
        raise StorageError(_("“version” must be a whole number, such as 1"))
    if version > VERSION:
        raise TooNew
    return version


def _moves(value: Any) -> list[str]:
    if not isinstance(value, list):
        raise StorageError(_("“moves” must be a list, even if an empty one"))
    # A move that is not text is a bad move like any other: the game before it can be opened.
    return [move if isinstance(move, str) else _described(move) for move in value]


def _described(value: Any) -> str:
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    return one_line(value)


def _time(value: Any) -> str:
    try:
        return datetime.fromisoformat(value).astimezone().isoformat(timespec="seconds")
    except (TypeError, ValueError, OverflowError, OSError):
        return ""


def _count(value: Any) -> int:
    return max(0, min(whole(value) or 0, COUNTS[-1]))
