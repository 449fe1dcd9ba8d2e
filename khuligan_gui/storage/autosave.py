"""The autosaves: one slot for each open window, each an ordinary saved game."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from khuligan_gui.storage.errors import Damage, StorageError
from khuligan_gui.storage.game_file import SUFFIX, PartlyRead, decode_with_note, encode
from khuligan_gui.storage.json_file import read_bytes
from khuligan_gui.storage.kept import Kept, note_of, noted
from khuligan_gui.storage.lock import Lock
from khuligan_gui.storage.safe_write import (
    make_folder,
    set_aside_if_damaged,
    sweep_drafts,
    write_safely,
)

__all__ = ["Autosave", "Kept"]

_SLOT = re.compile(r"autosave(-\d+)?")


class Autosave:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.slot: Path | None = None
        self._lock: Lock | None = None
        self.damage: list[Damage] = []
        self._reported: set[Path] = set()
        # Each slot as it was last read: replaying a long game costs far more than reading it.
        self._known: dict[Path, tuple[bytes, Kept]] = {}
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
        write_safely(self.slot, encode(kept.game, note_of(kept)))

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
        self._known.pop(slot, None)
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
                    yield slot, kept.checked()

    def _read(self, slot: Path) -> Kept | None:
        """A damaged slot is set aside, and whatever is good of it is put in its place."""
        try:
            data = read_bytes(slot)
            if slot not in self._known or self._known[slot][0] != data:
                self._known[slot] = data, noted(*decode_with_note(data))
            return self._known[slot][1]
        except StorageError as error:
            path = set_aside_if_damaged(slot, error)
            if path not in self._reported:
                self._reported.add(path)
                self.damage.append(Damage(str(error), path))
            if not isinstance(error, PartlyRead):
                return None
            if path != slot:
                with suppress(StorageError):
                    write_safely(slot, encode(error.beginning))
            # With no file, so that saving it cannot replace a fuller copy.
            return Kept(error.beginning, None, unsaved=True)
