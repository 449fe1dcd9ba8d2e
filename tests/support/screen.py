"""A private X display for the trials and the benchmark that need a real window (Linux)."""

import os
import subprocess
from contextlib import contextmanager


@contextmanager
def running(command, **how):
    process = subprocess.Popen(command, **how)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def display(folder, size="1600x1000"):
    """The environment for a program on it. The screen's pixels are in folder/Xvfb_screen0."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-fbdir",
        folder,
        "-screen",
        "0",
        f"{size}x24",
    ]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        own = {
            name: str(folder)
            for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "KHULIGAN_HOME")
        }
        number = server.stdout.readline().strip()
        yield (
            os.environ | own | {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb", "LANGUAGE": "en"}
        )


def press(environment, *keys):
    """With no window manager, keys go to the window under the pointer."""
    subprocess.run(
        ["xdotool", "mousemove", "300", "300", "key", *keys], env=environment, check=True
    )
