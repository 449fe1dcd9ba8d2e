"""Builds one system's installers into dist/."""

import argparse
import sys

import linux.installers
import macos.installers
import windows.installers
from project import DIST, Failure, require

SYSTEMS = {"linux": linux.installers, "windows": windows.installers, "macos": macos.installers}
LARGEST_BYTES = 40_000_000
# Explorer opens only the oldest kind of compression.
LARGEST_ZIP_BYTES = 60_000_000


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
    for file, size in sizes.items():
        limit = LARGEST_ZIP_BYTES if file.suffix == ".zip" else LARGEST_BYTES
        require(size <= limit, f"{file.name} is over the limit of {limit / 1e6:.0f} MB")


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"The build failed: {failure}")
