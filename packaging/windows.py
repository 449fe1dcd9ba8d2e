"""The Windows bundle and its installer, built on Windows or under Wine."""

import os
import shutil
import sys
from pathlib import Path

import apt_packages
import freezing
import icon_files
import wine
from project import AUTHORS, BUILD, CONSOLE, COPYRIGHT, DATA, DIST, FILES, ROOT, VERSION, run

INSTALLER = DIST / f"Khuligan-{VERSION}-setup.exe"
# Windows wants exactly four numbers.
_NUMBERS = (*map(int, VERSION.split(".")), 0)


def bundle() -> Path:
    if sys.platform == "win32":
        return freezing.freeze("windows") / "Khuligan"
    return wine.freeze() / "Khuligan"


def installers(folder: Path) -> list[Path]:
    picture = BUILD / "windows" / "khuligan.ico"
    picture.write_bytes(icon_files.ico())
    if sys.platform == "win32":
        usual = Path(os.environ["PROGRAMFILES(X86)"], "NSIS", "makensis.exe")
        # NSIS for Windows makes only 32-bit installers, and a 64-bit Wine runs only 64-bit ones.
        makensis, target = shutil.which("makensis") or usual, "x86-unicode"
    else:
        apt_packages.install(["nsis"])
        makensis, target = "makensis", "amd64-unicode"
    values = {
        "TARGET": target,
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, _NUMBERS)),
        "AUTHORS": AUTHORS,
        "COPYRIGHT": COPYRIGHT,
        "BUNDLE": folder / "*",
        "KIBIBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
        "FILES": FILES,
        "CONSOLE": CONSOLE,
        "LICENCE": ROOT / "LICENSE",
        "ICON": picture,
        "INSTALLER": INSTALLER,
    }
    defines = (f"-D{name}={value}" for name, value in values.items())
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, DATA / "khuligan.nsi")
    return [INSTALLER]


def version_details(program: str) -> str:
    """What Explorer shows under Properties, in PyInstaller's notation."""
    details = {
        "CompanyName": AUTHORS,
        "FileDescription": "Khuligan",
        "FileVersion": VERSION,
        "InternalName": program,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
        "ProductName": "Khuligan",
        "ProductVersion": VERSION,
    }
    strings = ", ".join(f"StringStruct({key!r}, {value!r})" for key, value in details.items())
    # The language is US English, in Unicode.
    return (
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={_NUMBERS}, prodvers={_NUMBERS}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [0x0409, 0x04B0])])])"
    )
