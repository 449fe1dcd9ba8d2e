"""The Debian package: the bundle, and what a desktop needs to know of it."""

import gzip
import hashlib
import lzma
import shutil
from pathlib import Path

from project import APP_ID, BUILD, DIST, ROOT, VERSION, emptied, output, run

from linux import libraries
from linux.archive import FILTERS
from linux.desktop_files import add_menu_entry, filled, write

# Without it the game runs, and the print dialog offers only a file.
_OPTIONAL = "libcups2"


def package_file() -> Path:
    return DIST / f"khuligan_{VERSION}_{_architecture()}.deb"


def make(bundle: Path) -> Path:
    root = emptied(BUILD / "linux" / "deb")
    program = root / "usr/lib/khuligan/khuligan"
    shutil.copytree(bundle, program.parent, symlinks=True)
    (root / "usr/games").mkdir()
    (root / "usr/games/khuligan").symlink_to("../lib/khuligan/khuligan")
    add_desktop_files(root / "usr/share")
    files = sorted(file for file in root.rglob("*") if file.is_file() and not file.is_symlink())
    needs = [name for name in libraries.dependencies(bundle) if name != _OPTIONAL]
    control = filled(
        "control",
        architecture=_architecture(),
        depends=", ".join(needs),
        optional=_OPTIONAL,
        kibibytes=str(sum(file.stat().st_size // 1024 + 1 for file in files)),
    )
    write(root / "DEBIAN/control", control)
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files)
    write(root / "DEBIAN/md5sums", "".join(sums).encode())
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)
    _pack(root, package_file())
    return package_file()


def _pack(root: Path, file: Path) -> None:
    """dpkg reads any xz, but cannot be told to write it with the archive's filters."""
    parts = emptied(BUILD / "linux" / "deb-parts")
    run("dpkg-deb", "-Znone", "--root-owner-group", "--build", root, parts / file.name)
    run("ar", "x", "--output", parts, parts / file.name)
    members = [parts / "debian-binary", parts / "control.tar.xz", parts / "data.tar.xz"]
    for member in members[1:]:
        member.write_bytes(lzma.compress(member.with_suffix("").read_bytes(), filters=FILTERS))
    file.unlink(missing_ok=True)
    run("ar", "rcDS", file, *members)


def add_desktop_files(share: Path) -> None:
    add_menu_entry(share)
    for place, content in {
        f"metainfo/{APP_ID}.metainfo.xml": filled("metainfo.xml"),
        "lintian/overrides/khuligan": filled("lintian-overrides"),
        "doc/khuligan/changelog.gz": gzip.compress(filled("changelog"), mtime=0),
        "doc/khuligan/copyright": (ROOT / "LICENSE").read_bytes() + filled("copyright"),
        "man/man6/khuligan.6.gz": gzip.compress(filled("khuligan.6"), mtime=0),
    }.items():
        write(share / place, content)


def _architecture() -> str:
    return output("dpkg", "--print-architecture").strip()
