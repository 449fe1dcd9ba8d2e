"""The Debian package: the bundle, and what a desktop needs to know of it."""

import gzip
import hashlib
import shutil
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

import linux_libraries
from project import (
    APP_ID,
    AUTHORS,
    BUILD,
    DATA,
    DIST,
    FILES,
    MIME_TYPE,
    ROOT,
    VERSION,
    emptied,
    icon,
    output,
    run,
)

_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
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
    needs = [name for name in linux_libraries.dependencies(bundle) if name != _OPTIONAL]
    control = _filled(
        "control",
        architecture=_architecture(),
        depends=", ".join(needs),
        optional=_OPTIONAL,
        kibibytes=str(sum(file.stat().st_size // 1024 + 1 for file in files)),
    )
    _write(root / "DEBIAN/control", control)
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files)
    _write(root / "DEBIAN/md5sums", "".join(sums).encode())
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)
    run("dpkg-deb", "-Zxz", "--root-owner-group", "--build", root, package_file())
    return package_file()


def add_desktop_files(share: Path) -> None:
    for place, template in {
        "applications/khuligan.desktop": "khuligan.desktop",
        f"metainfo/{APP_ID}.metainfo.xml": "metainfo.xml",
        "mime/packages/khuligan.xml": "mime.xml",
        "lintian/overrides/khuligan": "lintian-overrides",
    }.items():
        _write(share / place, _filled(template))
    for place, template in {
        "doc/khuligan/changelog.gz": "changelog",
        "man/man6/khuligan.6.gz": "khuligan.6",
    }.items():
        _write(share / place, gzip.compress(_filled(template), mtime=0))
    _write(share / "doc/khuligan/copyright", (ROOT / "LICENSE").read_bytes() + _filled("copyright"))
    for size in _ICON_SIZES:
        _write(share / f"icons/hicolor/{size}x{size}/apps/khuligan.png", icon(size).read_bytes())


def _architecture() -> str:
    return output("dpkg", "--print-architecture").strip()


def _filled(template: str, **values: str) -> bytes:
    now = datetime.now(UTC)
    text = Template((DATA / template).read_text(encoding="utf-8")).substitute(
        values,
        version=VERSION,
        app_id=APP_ID,
        mime_type=MIME_TYPE,
        authors=AUTHORS,
        files=FILES,
        day=now.date().isoformat(),
        moment=format_datetime(now),
    )
    return text.encode()


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
