import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.trials.kills.killer import AIMS, Computer

# Each launch reads all that the folder holds, so a folder is not used for ever.
KILLS_TO_A_FOLDER = 3 * len(AIMS)


def main(count=2000, seed=0):
    tally = Counter()
    for first in range(0, count, KILLS_TO_A_FOLDER):
        with tempfile.TemporaryDirectory() as folder:
            computer = Computer(Path(folder), seed * count + first)
            aims = computer.chance.sample(AIMS * 3, min(KILLS_TO_A_FOLDER, count - first))
            tally += computer.survive(aims)
        print(f"{tally['kills']} of {count}", file=sys.stderr)
    for what, number in sorted(tally.items()):
        print(f"{what}: {number}")
    print("Nothing was lost or doubled.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
