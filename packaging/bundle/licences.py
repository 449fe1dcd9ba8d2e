"""Gathers the licence of each thing in a bundle. It runs inside the Python that is frozen.

A library whose licence cannot be found stops the build.
"""

import json
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from project import Failure, emptied, output, require

# Texts that the packages do not ship themselves.
NOTICES = Path(__file__).with_name("notices")
_LICENCE_FILE = re.compile(r"licen[cs]e|copying", re.I)
_PYTHON = Path(sys.base_prefix)
_PYTHONS_OWN = re.compile(r"(lib)?python[\d.]*(\.dll|\.so.*|\.dylib)?|.*\.pyd|.*\.cpython-.*", re.I)
# Those that CPython's own builds for Windows carry. Its licence file speaks for them.
_COMES_WITH_PYTHON = re.compile(r"(libffi-\d+|sqlite3|vcruntime\w+|msvcp\w+)\.dll", re.I)
_QT_PACKAGES = {"PySide6", "shiboken6"}


def gather(modules: Iterable[str], binaries: Iterable[Path], folder: Path) -> list[Path]:
    """Write one file for each thing into the folder, named as About will list it."""
    texts = {
        "Python": _joined(_python_licence(), NOTICES / "python-parts.txt"),
        "Qt and PySide6": _qt(),
        "Qt third-party code": _joined(NOTICES / "qt-parts.txt"),
        "PyInstaller": _of_distribution("pyinstaller"),
    }
    packages = {module.partition(".")[0] for module in modules} - _QT_PACKAGES - {"khuligan_gui"}
    distributions = metadata.packages_distributions()
    for package in packages:
        for name in distributions.get(package, ()):
            texts[_title(name)] = _of_distribution(name)
    for binary in binaries:
        texts |= of_library(binary)
    emptied(folder)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())


def of_library(file: Path) -> dict[str, str]:
    """Nothing, where the licence of Python or of the wheel that holds it speaks for it."""
    if file.name.startswith("libicu"):
        require(file.name.endswith(".73"), f"notices/icu-73.txt is not the licence of {file.name}")
        return {"ICU": _joined(NOTICES / "icu-73.txt")}
    if "site-packages" in file.parts or _PYTHONS_OWN.fullmatch(file.name):
        return {}
    if found := _from_conda(file) or _from_debian(file):
        return found
    if _COMES_WITH_PYTHON.fullmatch(file.name):
        return {}
    raise Failure(f"no licence is known for {file}")


def _title(distribution: str) -> str:
    family = distribution.removeprefix("fontpkg-")
    return distribution if family == distribution else f"{family.title()} typeface"


def _joined(*files: Path) -> str:
    return "\n\n".join(file.read_text(encoding="utf-8", errors="replace") for file in files)


def _python_licence() -> Path:
    places = (Path(sysconfig.get_path("stdlib")), _PYTHON)
    if found := next((file for place in places for file in place.glob("LICENSE*.txt")), None):
        return found
    raise Failure(f"{_PYTHON} has no licence file")


def _qt() -> str:
    version = metadata.version("PySide6-Essentials")
    series = ".".join(version.split(".")[:2])
    heading = _joined(NOTICES / "qt.txt").format(version=version, series=series)
    return heading + "\n\n" + _joined(NOTICES / "lgpl-3.txt", NOTICES / "gpl-3.txt")


def _of_distribution(name: str) -> str:
    files = [
        file
        for file in metadata.files(name) or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(file.name)
    ]
    require(files, f"{name} ships no licence file")
    files.sort(key=lambda file: len(file.parts))
    return "\n\n".join(
        f"{name} {metadata.version(name)}: {'/'.join(file.parts[1:])}\n\n"
        + _joined(Path(file.locate()))
        for file in files
    )


def _from_conda(file: Path) -> dict[str, str]:
    for record in (_PYTHON / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if any(_PYTHON / name == file for name in package["files"]):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            texts = [path for path in folder.glob("*") if path.suffix not in (".RTF", ".DOCX")]
            # SQLite alone has none: it is in the public domain.
            require(texts or package["license"] == "blessing", f"{folder} has no licence")
            heading = f"{package['name']} {package['version']}, licence: {package['license']}\n\n"
            return {package["name"]: heading + _joined(*sorted(texts))}
    return {}


def _from_debian(file: Path) -> dict[str, str]:
    if not shutil.which("dpkg-query"):
        return {}
    # By name, since /lib and /usr/lib are one folder and dpkg knows a file under only one of them.
    package = output("dpkg-query", "--search", f"*/{file.resolve().name}").partition(":")[0]
    text = Path("/usr/share/doc", package, "copyright")
    return {package: _joined(text)} if package and text.exists() else {}
