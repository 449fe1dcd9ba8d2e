"""Compares how soon a built program and the source have drawn their window."""

import argparse
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

import freezing
from project import BUILT, ROOT, SYSTEM, Failure, require
from smoke import Program


def seconds_to_open(program: Program) -> float:
    with tempfile.TemporaryDirectory() as temporary:
        folder, started = Path(temporary, "start"), time.time()
        status, said = program.run(program.window, folder.parent, "--self-test", "open", folder)
        require(status == 0, f"{program.window[0]} ended with status {status}:\n{said}")
        return float(json.loads((folder / "report.json").read_bytes())["drawn_at"] - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, nargs="?", default=BUILT)
    parser.add_argument("--runs", type=int, default=61)
    arguments = parser.parse_args()
    built = Program.at(arguments.program)
    # The build's own environment, so that both have the same Python and packages.
    command = [str(freezing.native_python(SYSTEM)), "-P", "-m", "khuligan_gui"]
    env = {**built.env, "PYTHONPATH": str(ROOT), "PYTHONDONTWRITEBYTECODE": ""}
    programs = {"bundle": built, "source": Program(command, command, env)}
    # In turns, so that other load falls on both. The first round only warms the caches.
    rounds = [list(map(seconds_to_open, programs.values())) for _ in range(arguments.runs + 1)]
    for name, times in zip(programs, zip(*rounds[1:], strict=True), strict=True):
        print(f"{name}: median {statistics.median(times):.3f} s, best {min(times):.3f} s")


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(str(failure))
