"""The player's settings, in a JSON file beside the autosaves."""

import json
import os
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple, cast

from khuligan_gui.core._grown import grown
from khuligan_gui.core.game import Setup
from khuligan_gui.core.rules import Rules
from khuligan_gui.core.stakes import Stakes
from khuligan_gui.i18n import LANGUAGES, _
from khuligan_gui.storage.errors import Damage, StorageError, Unreadable
from khuligan_gui.storage.json_file import Json, encoded, parse, read_bytes
from khuligan_gui.storage.safe_write import set_aside, write_own
from khuligan_gui.storage.setup_json import (
    setup_from_json,
    setup_to_json,
    terms_from_json,
    terms_to_json,
)

VERSION = 1
ZOOMS = range(70, 151, 10)
_NAME = "settings.json"


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Speed(StrEnum):
    NORMAL = "normal"
    FAST = "fast"
    OFF = "off"


class Preset(NamedTuple):
    """Rules and stakes that are kept under a name."""

    name: str
    rules: Rules
    stakes: Stakes | None


@grown(released=10)
class Settings(NamedTuple):
    # Until the player chooses a language or a speed, the system's wishes hold.
    language: str | None = None
    speed: Speed | None = None
    theme: Theme = Theme.SYSTEM
    volume: int = 75
    muted: bool = False
    tutor: bool = False
    graph: bool = False
    # The window's place, as Qt saves it, in base64.
    window: str = ""
    recent: tuple[str, ...] = ()
    # The players and rules of the latest new game.
    table: Setup | None = None
    # The look of the table and of the dice. With no tabletop chosen, the theme picks one.
    tabletop: str = ""
    dice_set: str = ""
    zoom: int = 100
    room_sound: bool = True
    log: bool = False
    # The id of the person whose progress the yard, the daily game and the lessons show.
    lone_player: str = ""
    # Whether the yard's opponents speak at the table.
    banter: bool = True
    presets: tuple[Preset, ...] = ()


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self._path = folder / _NAME
        self.damage: list[Damage] = []

    def read(self) -> Settings:
        """A value that makes no sense falls back to its default, and spoils no other."""
        try:
            document = self._document()
        except StorageError as error:
            self.damage.append(Damage(str(error), self._path))
            return Settings()
        values = {key: _value(key, document.get(key)) for key in Settings._fields}
        return Settings(**{key: value for key, value in values.items() if value is not None})

    def write(self, changes: Json) -> None:
        """Only the changes, so that those of another window or a newer release stay."""
        plain = {k: setup_to_json(v) if isinstance(v, Setup) else v for k, v in changes.items()}
        document = {"version": VERSION} | self._document()
        if "presets" in changes:
            plain["presets"] = _presets_to_json(changes["presets"], document.get("presets"))
        document |= plain
        write_own(self._path, encoded(json.dumps(document, ensure_ascii=False, indent=2) + "\n"))

    def _document(self) -> Json:
        if not os.path.lexists(self._path):
            return {}
        try:
            document = parse(read_bytes(self._path))
            if not isinstance(document, dict):
                raise StorageError(_("it holds no settings"))
        except StorageError as error:
            if isinstance(error, Unreadable) and self._path.is_file():
                raise
            self.damage.append(Damage(str(error), set_aside(self._path)))
            return {}
        return document


def _value(key: str, value: Any) -> Any:
    with suppress(ValueError, StorageError):
        match key, value:
            case "language", str() if value in LANGUAGES:
                return value
            case "speed", str():
                return Speed(value)
            case "theme", str():
                return Theme(value)
            case "volume", int():
                return max(0, min(100, int(value)))
            case "muted" | "tutor" | "graph" | "room_sound" | "log" | "banter", bool():
                return value
            case "zoom", int():
                return max(ZOOMS[0], min(ZOOMS[-1], int(value)))
            case "window" | "tabletop" | "dice_set" | "lone_player", str() if value.isascii():
                return value
            case "recent", list():
                return tuple(path for path in value if isinstance(path, str) and "\0" not in path)
            case "table", dict():
                return setup_from_json(value)
            case "presets", list():
                return tuple(filter(None, map(_preset, value)))
    return None


def _preset(value: Any) -> Preset | None:
    with suppress(StorageError):
        if isinstance(value, dict) and isinstance(name := value.get("name"), str):
            return Preset(name, *terms_from_json(value))
    return None


def _presets_to_json(presets: tuple[Preset, ...], stored: Any) -> list[Any]:
    """One with a rule of a newer release cannot be offered, but it stays in the file."""
    unread = [value for value in stored if not _preset(value)] if isinstance(stored, list) else []
    return [*({"name": p.name} | terms_to_json(p.rules, p.stakes) for p in presets), *unread]


def stored_language(folder: Path) -> str | None:
    """For the terminal, which changes no file, not even a damaged one."""
    with suppress(StorageError):
        document = parse(read_bytes(folder / _NAME))
        if isinstance(document, dict):
            return cast(str | None, _value("language", document.get("language")))
    return None
