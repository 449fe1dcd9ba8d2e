"""Opens the system's sound device through miniaudio."""

import sys
import threading
from contextlib import suppress
from functools import cache
from types import ModuleType
from typing import Any

from khuligan_gui.ui.audio.mixer import RATE

# The null device plays to nobody and keeps running; JACK complains aloud where it is not set up.
_UNUSED = ("NULL", "CUSTOM", "JACK")
_loading = threading.Lock()


def open_device(period_ms: int = 25) -> Any:
    with _loading:
        miniaudio = _miniaudio()
        _quiet_alsa()
    backends = [backend for backend in miniaudio.Backend if backend.name not in _UNUSED]
    # Made in two steps, to have hold of a device that fails. Left to the collector, its context
    # would be closed on the window's thread, and on Windows take Qt's COM with it.
    device = miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice)
    try:
        device.__init__(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=period_ms,
            backends=backends,
            app_name="Khuligan",
        )
    except Exception:
        device.close()
        raise
    return device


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
    """It loads numpy to accept arrays, and urllib to play internet radio. The window does without
    those 20 MB, and without the stutter that loading them would give the first throw."""
    modules: dict[str, Any] = sys.modules
    blanks = {"numpy": None, "urllib.request": ModuleType("urllib.request")}
    hidden = [name for name, blank in blanks.items() if modules.setdefault(name, blank) is blank]
    try:
        import miniaudio
    finally:
        for name in hidden:
            del modules[name]
    return miniaudio
