"""Adds the cues that are due into blocks of samples."""

import random
import threading
import wave
from array import array
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from khuligan_gui.assets import asset

RATE = 32_000
# A cue that the device was too slow for is dropped, rather than played out of time.
_LATE_SECONDS = 0.25
_PEAK = 32_767


class Cue(NamedTuple):
    name: str
    # Seconds from now.
    delay: float = 0
    gain: float = 1


@cache
def takes(name: str) -> list["array[int]"]:
    """A cue may have several recordings, so that no two clatters are alike."""
    found = []
    for path in sorted(asset("sounds").glob(f"{name}-*.wav")):
        with wave.open(str(path)) as recording:
            found.append(array("h", recording.readframes(recording.getnframes())))
    return found


@dataclass
class _Voice:
    samples: "array[int]"
    gain: float
    due: float
    # The sample that the next block starts at; negative until the voice is due.
    at: int | None = None


class Mixer:
    def __init__(self) -> None:
        self._voices: list[_Voice] = []
        self._lock = threading.Lock()

    @property
    def is_silent(self) -> bool:
        return not self._voices

    def add(self, cue: Cue, now: float) -> None:
        with self._lock:
            self._voices.append(_Voice(random.choice(takes(cue.name)), cue.gain, now + cue.delay))

    def drop_unstarted(self) -> None:
        with self._lock:
            self._voices = [voice for voice in self._voices if (voice.at or 0) > 0]

    def block(self, length: int, now: float) -> "array[int]":
        mixed = [0.0] * length
        with self._lock:
            for voice in self._voices:
                if voice.at is None:
                    is_late = now - voice.due > _LATE_SECONDS
                    voice.at = (
                        len(voice.samples) if is_late else min(0, int((now - voice.due) * RATE))
                    )
                if voice.at + length > 0:
                    start, gain = max(0, -voice.at), voice.gain
                    part = voice.samples[max(0, voice.at) : voice.at + length]
                    sums = zip(mixed[start:], part, strict=False)
                    mixed[start : start + len(part)] = [a + b * gain for a, b in sums]
                voice.at += length
            self._voices = [v for v in self._voices if (v.at or 0) < len(v.samples)]
        if max(mixed) > _PEAK or min(mixed) < -_PEAK:
            mixed = [max(-_PEAK, min(_PEAK, sample)) for sample in mixed]
        return array("h", map(int, mixed))
