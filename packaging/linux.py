"""The Linux bundle, and the portable archive of it."""

import lzma
import platform
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import apt_packages
import deb
import freezing
import linux_libraries
from contents import XCB_HELPERS
from project import DIST, FILES, ROOT, VERSION, require, run


def packages() -> list[str]:
    """What the build and the smoke test need of Debian or Ubuntu."""
    tools = ["binutils", "patchelf", "fonts-dejavu-core"]
    if sys.base_prefix == "/usr":
        python = f"python3.{sys.version_info.minor}"
        tools += [f"{python}-venv", f"lib{python}"]
    return sorted({*tools, *XCB_HELPERS.values(), *linux_libraries.SYSTEM.values()})


def bundle() -> Path:
    require(sys.platform == "linux", "the Linux installers are built on Linux")
    apt_packages.install(packages())
    folder = freezing.freeze("linux") / "khuligan"
    _tidy_python(folder / FILES)
    linux_libraries.dependencies(folder)
    return folder


def _tidy_python(files: Path) -> None:
    """Only Python's own libraries: strip spoils those that were edited before, as numpy's were."""
    libraries = [*files.glob("libpython*"), *files.glob("*/lib-dynload/*.so")]
    run("strip", "--strip-unneeded", *libraries)
    # They may name the folder that this Python is installed in, which a player's system lacks.
    run("patchelf", "--remove-rpath", *libraries)


def installers(folder: Path) -> list[Path]:
    with ThreadPoolExecutor() as pool:
        return [job.result() for job in [pool.submit(make, folder) for make in (deb.make, archive)]]


def archive(folder: Path) -> Path:
    name = f"khuligan-{VERSION}"
    file = DIST / f"{name}-linux-{platform.machine()}.tar.xz"
    filters = [{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 6}]
    with lzma.open(file, "wb", filters=filters) as xz, tarfile.open(fileobj=xz, mode="w") as tar:
        tar.add(folder, name, filter=_impersonal)
        tar.add(ROOT / "LICENSE", f"{name}/LICENSE", filter=_impersonal)
    return file


def _impersonal(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = "root"
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry
