"""Plays the cues and the room. A device is open only while there is something to hear."""

import time
from typing import Any

from khuligan_gui.ui.audio.device import open_device
from khuligan_gui.ui.audio.mixer import Cue, Mixer
from khuligan_gui.ui.audio.room import RoomTone
from khuligan_gui.ui.audio.speaker import Speaker

__all__ = ["Sound", "open_device"]

# A knock must be heard as it is seen; but with less in hand, frames that hold the interpreter's
# lock leave gaps in the sound.
_CUE_PERIOD_MS = 40
# The room has a device of its own, which wakes the program only a few times a second.
_ROOM_PERIOD_MS = 250


class Sound:
    """Starts at full volume with the room off. No call waits for a device, or fails without one."""

    def __init__(self) -> None:
        self._gain = 1.0
        self._has_room = False
        self._mixer, self._room = Mixer(), RoomTone()
        self._cue_speaker = Speaker(self._mixer, _open_for_cues)
        self._room_speaker = Speaker(self._room, _open_for_room)

    def set_volume(self, percent: int) -> None:
        # The ear hears the square as an even scale.
        self._gain = (max(0, min(percent, 100)) / 100) ** 2
        if not self._gain:
            self._mixer.clear()
        self.set_room(self._has_room)

    def set_room(self, is_on: bool) -> None:
        self._has_room = is_on
        self._room.gain = self._gain if is_on else 0
        self._room_speaker.wake()

    def play(self, *cues: Cue) -> None:
        if not self._gain or not self._cue_speaker.is_ready:
            return
        now = time.monotonic()
        for cue in cues:
            self._mixer.add(cue._replace(gain=cue.gain * self._gain), now)
        self._cue_speaker.wake()
        # A room that lost its device comes back with the cues.
        self._room_speaker.wake()

    def close(self) -> None:
        self._cue_speaker.close()
        self._room_speaker.close()


def _open_for_cues() -> Any:
    return open_device(_CUE_PERIOD_MS)


def _open_for_room() -> Any:
    return open_device(_ROOM_PERIOD_MS)
