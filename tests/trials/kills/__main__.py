import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from tests.trials.kills.killer import AIMS, Computer

# Each launch reads all that the folder holds, so a folder is not used for ever.
KILLS_TO_A_FOLDER = len(AIMS)


def main(count=2000, seed=0):
    tally = Counter()
    for first in range(0, count, KILLS_TO_A_FOLDER):
        with tempfile.TemporaryDirectory() as folder:
            computer = Computer(Path(folder), seed * count + first)
            aims = computer.chance.sample(AIMS, min(KILLS_TO_A_FOLDER, count - first))
            try:
                tally += computer.survive(aims)
            except AssertionError:
                traceback.print_exc()
                tally["folders that failed"] += 1
        print(f"{tally['kills']} of {count}: {dict(tally)}", file=sys.stderr)
    for what, number in sorted(tally.items()):
        print(f"{what}: {number}")
    return tally["folders that failed"] > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
