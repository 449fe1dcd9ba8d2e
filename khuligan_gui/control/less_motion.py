"""Whether the system asks programs for less motion. Qt has no call for it."""

import os
import sys
from functools import cache

_SPI_GETCLIENTAREAANIMATION = 0x1042


@cache
def system_wants_less_motion() -> bool:
    if sys.platform == "win32":
        import ctypes

        animates = ctypes.c_int(1)
        ask = ctypes.windll.user32.SystemParametersInfoW
        ask(_SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(animates), 0)
        wants_less = not animates.value
    elif sys.platform == "darwin":
        wants_less = _ask("defaults read com.apple.universalaccess reduceMotion") == "1"
    elif "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        question = "--group KDE --key AnimationDurationFactor"
        wants_less = (_ask(f"kreadconfig6 {question}") or _ask(f"kreadconfig5 {question}")) == "0"
    else:
        wants_less = _ask("gsettings get org.gnome.desktop.interface enable-animations") == "false"
    return wants_less


def _ask(command: str) -> str:
    import subprocess

    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # The bundle's libraries are not the ones that the system's programs were built for.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        done = subprocess.run(command.split(), capture_output=True, timeout=1, env=environment)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode(errors="replace").strip()
