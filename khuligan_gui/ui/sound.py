"""Plays the cues. The device is open only while there is something to hear."""

import sys
import threading
import time
from array import array
from collections.abc import Generator
from contextlib import suppress
from functools import cache
from typing import Any

from khuligan_gui.control.preferences import Preferences
from khuligan_gui.ui.mixer import RATE, Cue, Mixer

_PERIOD_MS = 25
# Kept open this long after the last sound, so that a turn does not open it for each throw.
_LINGERS_SECONDS = 1.5
_CHECK_SECONDS = 0.25
_RETRY_SECONDS = 10
# The null device plays to nobody and keeps running; JACK complains aloud where it is not set up.
_UNUSED = ("NULL", "CUSTOM", "JACK")


class Sound:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._mixer = Mixer()
        self._lock = threading.Lock()
        self._player: threading.Thread | None = None
        self._is_wanted = False
        self._closing = threading.Event()
        self._retry_at = 0.0

    def play(self, *cues: Cue) -> None:
        settings, now = self._preferences.now, time.monotonic()
        if not cues or settings.muted or not settings.volume or now < self._retry_at:
            return
        # The ear hears the square as an even scale.
        volume = (settings.volume / 100) ** 2
        with self._lock:
            for cue in cues:
                self._mixer.add(cue._replace(gain=cue.gain * volume), now)
            if not self._is_wanted:
                # Opening a device can take long, or hang: never on the window's thread.
                self._is_wanted = True
                self._player = threading.Thread(target=self._hold_device, daemon=True)
                self._player.start()

    def hush(self) -> None:
        """The throw was skipped: its remaining bounces are not heard."""
        self._mixer.drop_unstarted()

    def close(self) -> None:
        self._closing.set()
        if self._player:
            self._player.join(1)

    def _hold_device(self) -> None:
        try:
            with open_device() as device:
                blocks = self._blocks()
                next(blocks)
                device.start(blocks)
                self._wait_for_silence(device)
        except Exception:
            # No device, a busy one or a missing library: the game is silent and well.
            with self._lock:
                self._mixer, self._is_wanted = Mixer(), False
                self._retry_at = time.monotonic() + _RETRY_SECONDS

    def _wait_for_silence(self, device: Any) -> None:
        quiet = 0.0
        while not self._closing.wait(_CHECK_SECONDS):
            if not device.running:
                raise OSError("the device was unplugged")
            with self._lock:
                quiet = quiet + _CHECK_SECONDS if self._mixer.is_silent else 0
                if quiet >= _LINGERS_SECONDS:
                    self._is_wanted = False
                    return

    def _blocks(self) -> Generator["array[int]", int, None]:
        length = yield array("h")
        while True:
            length = yield self._mixer.block(length, time.monotonic())


def open_device() -> Any:
    miniaudio = _miniaudio()
    _quiet_alsa()
    backends = [backend for backend in miniaudio.Backend if backend.name not in _UNUSED]
    return miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=_PERIOD_MS,
        backends=backends,
        app_name="Khuligan",
    )


@cache
def _quiet_alsa() -> object:
    """With no sound card, ALSA prints pages of errors. The cache keeps the handler alive."""
    import ctypes

    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


@cache
def _miniaudio() -> Any:
    """It loads numpy if it can, only to accept arrays; the window does without those 15 MB."""
    modules: dict[str, Any] = sys.modules
    hidden = modules.setdefault("numpy", None) is None
    try:
        import miniaudio
    finally:
        if hidden:
            del modules["numpy"]
    return miniaudio
