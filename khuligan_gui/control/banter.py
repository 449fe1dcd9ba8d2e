"""When the yard's opponents speak at the table: seldom, and never the same words in one game."""

import zlib

from PySide6.QtCore import QObject, Signal

from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.shown import ShownGame
from khuligan_gui.core.history import Step
from khuligan_gui.core.pretexts import Pretext, pretexts
from khuligan_gui.wording.banter import remark

_MOST_IN_PLAY = 3
_FRAMES_BETWEEN = 3
# Of this many pretexts during play, about one is let pass, so that games differ.
_ONE_IN = 3


class Banter(QObject):
    # The speaker's seat, and the words.
    spoke = Signal(int, str)

    def __init__(self, shown: ShownGame, preferences: Preferences) -> None:
        super().__init__()
        self._shown, self._preferences = shown, preferences
        # By game: each character's pretexts that were taken, and in which frame.
        self._said: dict[str, dict[tuple[str, Pretext], int]] = {}
        shown.stepped.connect(self._consider)

    def _consider(self, step: Step) -> None:
        game, frame = self._shown.game, step.after.frames_played
        if not self._preferences.now.banter:
            return
        for seat, character, pretext in pretexts(game, step):
            said = self._said.setdefault(game.id, {})
            is_too_soon = any(abs(frame - then) < _FRAMES_BETWEEN for then in said.values())
            is_passed = zlib.crc32(f"{game.id} {character} {pretext}".encode()) % _ONE_IN == 0
            is_quiet = is_too_soon or is_passed or len(said) >= _MOST_IN_PLAY
            if (character, pretext) not in said and (step.after.finished or not is_quiet):
                said[character, pretext] = frame
                self.spoke.emit(seat, remark(character, pretext))
                return
