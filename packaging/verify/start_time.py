"""Compares how soon a built program and the source have drawn their window."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from bundle import freezing
from project import ROOT, SYSTEM, require

from verify.smoke import Program


def seconds_to_open(program: Program) -> float:
    with tempfile.TemporaryDirectory() as temporary:
        folder, started = Path(temporary, "start"), time.time()
        status, said = program.run(program.window, folder.parent, "--self-test", "open", folder)
        require(status == 0, f"{program.window[0]} ended with status {status}:\n{said}")
        return float(json.loads((folder / "report.json").read_bytes())["drawn_at"] - started)


def compare(file: Path, runs: int) -> None:
    built = Program.at(file)
    # The build's own environment, so that both have the same Python and packages.
    command = [str(freezing.native_python(SYSTEM)), "-P", "-m", "khuligan_gui"]
    env = {**built.env, "PYTHONPATH": str(ROOT), "PYTHONDONTWRITEBYTECODE": ""}
    programs = {"bundle": built, "source": Program(command, command, env)}
    # In turns, so that other load falls on both. The first round only warms the caches.
    rounds = [list(map(seconds_to_open, programs.values())) for _ in range(runs + 1)]
    for name, times in zip(programs, zip(*rounds[1:], strict=True), strict=True):
        print(f"{name}: median {statistics.median(times):.3f} s, best {min(times):.3f} s")
