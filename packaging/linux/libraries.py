"""What a Linux bundle asks of the system, read from its own files."""

import re
from pathlib import Path

from project import output, require

# A library that is left to the system, by the start of its name, and its Debian package.
SYSTEM = {
    **dict.fromkeys(("ld-linux-x86-64", "libc", "libdl", "libm", "libmvec"), "libc6"),
    **dict.fromkeys(("libpthread", "librt", "libutil"), "libc6"),
    **dict.fromkeys(("libglib-2.0", "libgthread-2.0"), "libglib2.0-0"),
    **{
        f"libxcb-{name}": f"libxcb-{name}0"
        for name in ("randr", "render", "shape", "shm", "xfixes")
    },
    "libEGL": "libegl1",
    "libGL": "libgl1",
    "libX11": "libx11-6",
    "libX11-xcb": "libx11-xcb1",
    "libcrypt": "libcrypt1",
    "libcups": "libcups2",
    "libdbus-1": "libdbus-1-3",
    "libexpat": "libexpat1",
    "libffi": "libffi8",
    "libfontconfig": "libfontconfig1",
    "libfreetype": "libfreetype6",
    "libgcc_s": "libgcc-s1",
    "libsqlite3": "libsqlite3-0",
    "libstdc++": "libstdc++6",
    "libwayland-client": "libwayland-client0",
    "libwayland-cursor": "libwayland-cursor0",
    "libxcb": "libxcb1",
    "libxcb-sync": "libxcb-sync1",
    "libxcb-xkb": "libxcb-xkb1",
    "libxkbcommon": "libxkbcommon0",
    "libxkbcommon-x11": "libxkbcommon-x11-0",
    "libz": "zlib1g",
    "libzstd": "libzstd1",
}


def dependencies(bundle: Path) -> list[str]:
    """Debian's names for them. A library that is neither bundled nor listed stops the build."""
    files = [file for file in bundle.rglob("*") if file.is_file()]
    headers = output("objdump", "--private-headers", *filter(is_elf, files))
    needed = set(re.findall(r"NEEDED +(\S+)", headers)) - {file.name for file in files}
    names = {library.partition(".so")[0] for library in needed}
    require(names <= set(SYSTEM), f"the bundle lacks {sorted(names - set(SYSTEM))}")
    glibc = max(map(int, re.findall(r"\bGLIBC_2\.(\d+)", headers)))
    return [f"libc6 (>= 2.{glibc})", *sorted({SYSTEM[name] for name in names} - {"libc6"})]


def is_elf(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"
