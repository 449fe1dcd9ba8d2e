"""All the figures of speed, in one run: python -m tests.benchmark (Linux, with Xvfb and xdotool)"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmark import outside, solver
from tests.support.screen import display


def inside(folder, scale, *parts):
    (folder / "settings.json").write_text('{"speed": "normal"}')
    with display(folder, "2700x1700") as environment:
        command = [sys.executable, "-m", "tests.benchmark.inside", *parts]
        environment["QT_SCALE_FACTOR"] = str(scale)
        return json.loads(subprocess.check_output(command, env=environment))


def main():
    with tempfile.TemporaryDirectory() as folder:
        figures = outside.measure(Path(folder))
    bare = figures["bare window"]
    for name, own in figures.items():
        times = {k: f" ({own[k] / bare[k]:.2f}×)" for k in ("start, ms", "memory, MB")}
        print(f"{name}:", "; ".join(f"{k} {v:.0f}{times.get(k, '')}" for k, v in own.items()))
    for scale, parts in ((1, ("frames", "moves", "records")), (2, ("frames",))):
        with tempfile.TemporaryDirectory() as folder:
            for what, milliseconds in inside(Path(folder), scale, *parts).items():
                print(f"{what}, at {100 * scale}%: {milliseconds:.1f} ms")
    for what, value in solver.measure().items():
        print(f"{what}: {value:.4g}")


if __name__ == "__main__":
    main()
