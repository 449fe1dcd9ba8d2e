"""Builds one system's installers into dist/."""

import argparse
import sys

import linux
import macos
import windows
from project import DIST, Failure, require

SYSTEMS = {"linux": linux, "windows": windows, "macos": macos}
LARGEST_BYTES = 40_000_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("--bundle-only", action="store_true", help="stop before the installers")
    arguments = parser.parse_args()
    system = SYSTEMS[arguments.system]
    bundle = system.bundle()
    print(f"The bundle is {bundle}")
    if arguments.bundle_only:
        return
    DIST.mkdir(exist_ok=True)
    sizes = {file: file.stat().st_size for file in system.installers(bundle)}
    for file, size in sizes.items():
        print(f"{file}: {size / 1e6:.1f} MB")
    require(max(sizes.values()) <= LARGEST_BYTES, f"the limit is {LARGEST_BYTES / 1e6:.0f} MB")


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"The build failed: {failure}")
