"""Start, memory and idleness, seen from outside: Khuligan beside three other programs."""

import compileall
import mmap
import shutil
import subprocess
import sys
import time
from statistics import median

import psutil

from tests.games import ROOT
from tests.support.screen import display, press, running

_STARTS = 11
_IDLE_SECONDS = 5


def programs():
    found = {
        "bare window": [sys.executable, "-m", "tests.benchmark.bare"],
        "Khuligan": [sys.executable, "-m", "khuligan_gui"],
    }
    others = {
        name: shutil.which(name) or shutil.which(name, path="/usr/games")
        for name in ("tali", "kiriki")
    }
    return found | {name: [path] for name, path in others.items() if path}


def wait_for_picture(pixels, is_there):
    """A window that is mapped but not yet painted is one flat colour."""
    deadline = time.monotonic() + 30
    while (len(set(pixels[40_000::4_004])) > 4) != is_there:
        assert time.monotonic() < deadline, "no window was painted"
        time.sleep(0.002)


def megabytes(process):
    family = (process, *process.children(recursive=True))
    return sum(member.memory_info().rss for member in family) / 1e6


def measure(folder):
    # As an installation does; a checkout may have no compiled modules yet.
    compileall.compile_dir(ROOT / "khuligan_gui", quiet=1)
    commands = programs()
    figures, starts = {name: {} for name in commands}, {name: [] for name in commands}
    with display(folder) as environment, (folder / "Xvfb_screen0").open("rb") as screen:
        pixels = mmap.mmap(screen.fileno(), 0, prot=mmap.PROT_READ)
        how = {"env": environment | {"NO_AT_BRIDGE": "1"}, "stderr": subprocess.DEVNULL}
        # In turns, so that a change in the machine's load falls on all alike.
        for _start in range(_STARTS):
            for name, command in commands.items():
                wait_for_picture(pixels, False)
                began = time.perf_counter()
                with running(command, **how):
                    wait_for_picture(pixels, True)
                    starts[name].append(time.perf_counter() - began)
        for name, command in commands.items():
            with running(command, **how) as program:
                time.sleep(2)
                for key in ("space", "space", "space", "1", "space", "space"):
                    press(environment, key)
                    time.sleep(1.8)
                time.sleep(3)
                process = psutil.Process(program.pid)
                woken, used = sum(process.num_ctx_switches()), sum(process.cpu_times()[:2])
                time.sleep(_IDLE_SECONDS)
                figures[name] = {
                    "start, ms": 1000 * median(starts[name]),
                    "memory, MB": megabytes(process),
                    "idle CPU, %": 100 * (sum(process.cpu_times()[:2]) - used) / _IDLE_SECONDS,
                    "idle wake-ups": sum(process.num_ctx_switches()) - woken,
                }
    return figures
