"""The rows of docs/speed.md: python -m tests.benchmark [SECTION...] (Linux, Xvfb and xdotool)"""

import argparse
import compileall
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmark import outside, solver
from tests.support.games import ROOT
from tests.support.screen import display


def inside(part, folder, scale=1):
    (folder / "settings.json").write_text('{"speed": "normal", "room_sound": false}')
    with display(folder, "3840x2160") as environment:
        command = [sys.executable, "-m", "tests.benchmark.inside", part]
        subprocess.run(command, env=environment | {"QT_SCALE_FACTOR": str(scale)}, check=True)


def solved(_folder):
    for what, value in solver.measure().items():
        print(f"| {what} | {value:.4g} |")


def main():
    sections = {
        "start": lambda folder: outside.starts(folder, flags.beside),
        "memory": lambda folder: outside.memory_and_idleness(folder, flags.beside),
        "frames": partial(inside, "frames"),
        "frames-200": partial(inside, "frames", scale=2),
        **{part: partial(inside, part) for part in ("large", "moves", "records", "growth")},
        "solver": solved,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(sections))
    parser.add_argument("--beside", type=Path, metavar="FOLDER", help="another checkout to start")
    flags = parser.parse_args()
    if unknown := set(flags.sections) - set(sections):
        parser.error(f"no such section: {', '.join(unknown)}")
    # As an installation does; a checkout may have no compiled modules yet.
    for checkout in filter(None, (ROOT, flags.beside)):
        compileall.compile_dir(checkout / "khuligan_gui", quiet=1)
    for name in flags.sections or sections:
        print(f"\n{name}:", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            sections[name](Path(folder))


if __name__ == "__main__":
    main()
