"""Records what the real program plays into a null sink: python -m tests.trials.listening

Needs Xvfb, xdotool, pulseaudio and pulseaudio-utils.
"""

import subprocess
import sys
import tempfile
import time
from array import array
from itertools import pairwise
from pathlib import Path

from tests.support.screen import display, press, running

RATE = 16_000
# Loudness is taken over this many samples: 10 ms.
STEP = 160


def loudness_of(key, seconds, environment, folder):
    recorder = ["parec", "-d", "nul.monitor", f"--rate={RATE}", "--channels=1", "--latency-msec=20"]
    with (folder / "heard").open("wb") as file, running(recorder, env=environment, stdout=file):
        time.sleep(2.5)
        press(environment, key)
        time.sleep(seconds)
    data = (folder / "heard").read_bytes()
    samples = array("h", data[: len(data) // 2 * 2])
    return [max(map(abs, samples[n : n + STEP])) for n in range(0, len(samples), STEP)]


def open_streams(environment):
    command = ["pactl", "list", "short", "sink-inputs"]
    return len(subprocess.check_output(command, env=environment).splitlines())


def main(folder):
    socket = folder / "socket"
    server = ["pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink sink_name=nul"]
    server += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
    with display(folder) as environment:
        environment |= {"PULSE_SERVER": f"unix:{socket}", "XDG_RUNTIME_DIR": str(folder)}
        game = [sys.executable, "-m", "khuligan_gui"]
        with (
            running(server, env=environment, stderr=subprocess.DEVNULL),
            running(game, env=environment),
        ):
            time.sleep(3)
            assert open_streams(environment) == 0, "a stream is open before any sound"
            loudness = loudness_of("space", 1.8, environment, folder)
            loud = [n for n, level in enumerate(loudness) if level > 200]
            knocks = sum(b > 600 and b > 1.6 * a for a, b in pairwise(loudness))
            seconds = (loud[-1] - loud[0]) * STEP / RATE
            print(
                f"a throw: {seconds:.2f} s of sound, {knocks} knocks, peak {max(loudness)} of 32767"
            )
            assert 0.6 < seconds < 1.3
            assert knocks > 8
            time.sleep(2.5)
            assert open_streams(environment) == 0, "a stream stays open when all is quiet"
            press(environment, "m")
            assert not any(loudness_of("space", 1.8, environment, folder)), "muted, and heard"
            print("no stream when idle; nothing heard when muted")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
