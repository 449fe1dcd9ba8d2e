"""The settings in force, stored as soon as they change."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.less_motion import system_wants_less_motion
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.settings import SettingsFile, Speed

_RECENT = 8
# What an animation's time is multiplied by.
_PACE = {Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.OFF: 0.0}


class Preferences(QObject):
    changed = Signal()
    # The cause, when they could not be stored. They still hold until the window closes.
    failed = Signal(str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.file = SettingsFile(folder)
        self.now = self.file.read()

    @property
    def speed(self) -> Speed:
        return self.now.speed or (Speed.OFF if system_wants_less_motion() else Speed.NORMAL)

    @property
    def pace(self) -> float:
        return _PACE[self.speed]

    def speed_for(self, is_brisk: bool) -> Speed:
        return Speed.FAST if is_brisk and self.speed is Speed.NORMAL else self.speed

    def pace_for(self, is_brisk: bool) -> float:
        return _PACE[self.speed_for(is_brisk)]

    def set(self, **changes: Any) -> None:
        self.now = self.now._replace(**changes)
        try:
            self.file.write(changes)
        except StorageError as error:
            self.failed.emit(str(error))
        self.changed.emit()

    def remember_file(self, path: Path) -> None:
        others = (name for name in self.now.recent if name != str(path))
        self.set(recent=(str(path), *others)[:_RECENT])
