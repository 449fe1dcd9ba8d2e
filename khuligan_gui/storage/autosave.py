"""The autosaves: one slot for each open window, each an ordinary saved game."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from khuligan_gui.core.evening import has_chips
from khuligan_gui.core.game import Game
from khuligan_gui.storage.errors import Damage, StorageError, TooNew, Unreadable
from khuligan_gui.storage.game_file import SUFFIX, BadMoveError, encode, game_from_json
from khuligan_gui.storage.json_file import parse, read_bytes
from khuligan_gui.storage.lock import Lock
from khuligan_gui.storage.safe_write import make_folder, set_aside, sweep_drafts, write_safely

_SLOT = re.compile(r"autosave(-\d+)?")


class Kept(NamedTuple):
    """A game, the file that it belongs to, and whether it has changed since it was saved there."""

    game: Game
    file: Path | None = None
    unsaved: bool = False

    @property
    def is_at_risk(self) -> bool:
        """Whether dropping it would lose moves, an evening or chips, or leave its file behind."""
        game = self.game
        return self.unsaved and bool(
            self.file or game.is_under_way or game.earlier or has_chips(game.evening)
        )


class Autosave:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.slot: Path | None = None
        self._lock: Lock | None = None
        self.damage: list[Damage] = []
        self._reported: set[Path] = set()
        sweep_drafts(folder)

    def resume(self) -> Kept | None:
        """Take over the latest game that no window has open."""
        return next((kept for slot, kept in self._left() if self._hold(slot)), None)

    def left(self) -> list[Kept]:
        """The other games that no window has open, the latest first."""
        return [kept for _slot, kept in self._left()]

    def resume_waiting(self) -> Kept | None:
        """Change to the latest of them that is at risk. This window's own waits in its turn."""
        at_risk = ((slot, kept) for slot, kept in self._left() if kept.is_at_risk)
        return next((kept for slot, kept in at_risk if self._hold(slot)), None)

    def write(self, kept: Kept) -> None:
        make_folder(self._folder)
        # The lock is gone if the folder vanished, and another window may have the slot by now.
        if self.slot is None or self._lock is None or not self._lock.take():
            self.slot = self._spare()
        note = {"file": str(kept.file) if kept.file else None, "unsaved": kept.unsaved}
        write_safely(self.slot, encode(kept.game, note))

    def release(self) -> None:
        if self._lock:
            self._lock.release()
        self.slot = self._lock = None

    def _hold(self, slot: Path) -> bool:
        lock = Lock(slot.with_suffix(".lock"))
        if not lock.take():
            return False
        self.release()
        self.slot, self._lock = slot, lock
        return True

    def _spare(self) -> Path:
        """Hold the first slot that has nothing to lose."""
        reusable = {slot for slot, kept in self._left() if not kept.is_at_risk}
        names = (f"autosave-{number}" if number > 1 else "autosave" for number in count(1))
        slots = (self._folder / f"{name}{SUFFIX}" for name in names)
        free = (slot for slot in slots if slot in reusable or not os.path.lexists(slot))
        return next(slot for slot in free if self._hold(slot))

    def _left(self) -> Iterator[tuple[Path, Kept]]:
        """The games that no window has open, the latest first."""
        slots: list[Path] = []
        with suppress(OSError):
            found = (p for p in self._folder.glob(f"*{SUFFIX}") if _SLOT.fullmatch(p.stem))
            slots = sorted(found, key=lambda slot: slot.lstat().st_mtime_ns, reverse=True)
        for slot in slots:
            lock = Lock(slot.with_suffix(".lock"))
            if slot != self.slot and lock.take():
                kept = self._read(slot)
                lock.release()
                if kept:
                    yield slot, kept

    def _read(self, slot: Path) -> Kept | None:
        """A damaged slot is set aside, and whatever is good of it is put in its place."""
        try:
            document = parse(read_bytes(slot))
            return _kept(game_from_json(document), document.get("autosave"))
        except StorageError as error:
            path, beginning = slot, None
            # One that is held by another program, or is a newer release's, is not damaged.
            if not (isinstance(error, Unreadable | TooNew) and slot.is_file()):
                with suppress(StorageError):
                    path = set_aside(slot)
                    if isinstance(error, BadMoveError):
                        beginning = Kept(error.beginning, None, unsaved=True)
                        write_safely(slot, encode(beginning.game))
            if path not in self._reported:
                self._reported.add(path)
                self.damage.append(Damage(str(error), path))
            return beginning


def _kept(game: Game, note: Any) -> Kept:
    if not isinstance(note, dict):
        return Kept(game, None, unsaved=True)
    file = note.get("file")
    path = Path(file) if isinstance(file, str) and file and "\0" not in file else None
    return Kept(game, path, note.get("unsaved") is not False)
