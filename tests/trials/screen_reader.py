"""Plays a whole game from what AT-SPI announces alone: python -m tests.trials.screen_reader

Needs Xvfb, xdotool, dbus, at-spi2-core and Debian's python3-pyatspi.
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.screen import display, press, running


def nameless_controls(node):
    import pyatspi

    states = node.getState()
    is_control = states.contains(pyatspi.STATE_FOCUSABLE) and states.contains(pyatspi.STATE_SHOWING)
    found = [f"{node.getRoleName()} in {node.parent.name}"] if is_control and not node.name else []
    return found + [role for child in node if child for role in nameless_controls(child)]


def listen(python):
    """Runs in Debian's Python, on a session bus of its own."""
    import pyatspi
    from gi.repository import GLib

    heard, focused = [], []
    register = pyatspi.Registry.registerEventListener
    register(lambda event: heard.append(str(event.any_data)), "object:announcement")
    register(lambda e: e.detail1 and focused.append(e.source.name), "object:state-changed:focused")

    def wait(seconds, is_done=lambda: False):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and not is_done():
            GLib.MainContext.default().iteration(False)
            time.sleep(0.002)

    def key(name):
        count = len(heard)
        wait(0.5)
        press(None, name)
        wait(5, lambda: len(heard) > count)
        assert len(heard) > count, f"nothing was announced after {name}"
        return heard[-1]

    with running([python, "-m", "khuligan_gui", "--seed", "3"]):
        wait(4)
        # There is no window manager to give it the focus.
        subprocess.run(["xdotool", "search", "--onlyvisible", "--name", "Khuligan", "windowfocus"])
        said = key("space")
        while not (sectors := re.search(r"Open sectors: (\w)", said)):
            said = key("space")
        (program,) = pyatspi.Registry.getDesktop(0)
        assert not (nameless := nameless_controls(program)), nameless
        for _control in range(19):
            press(None, "Tab")
            wait(0.15)
        print("Tab:", " | ".join(dict.fromkeys(focused)))
        assert {"Scoresheet", "Undo", "Dice table"} <= set(focused)
        while not re.search("wins!|share the win", said):
            sectors = re.search(r"Open sectors: (\w)", said)
            said = key(sectors[1].lower() if sectors else "space")
    print(*heard[:6], "…", heard[-1], f"A whole game in {len(heard)} announcements.", sep="\n")


def main(folder):
    (folder / "settings.json").write_text('{"speed": "off", "muted": true}')
    with display(folder) as environment:
        environment |= {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "XDG_RUNTIME_DIR": str(folder)}
        listener = ["/usr/bin/python3", "-m", __spec__.name, sys.executable]
        return subprocess.call(["dbus-run-session", "--", *listener], env=environment)


if __name__ == "__main__":
    if sys.argv[1:]:
        with running(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"]):
            time.sleep(1)
            listen(sys.argv[1])
    else:
        with tempfile.TemporaryDirectory() as temporary:
            sys.exit(main(Path(temporary)))
