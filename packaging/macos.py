"""The macOS application, and the disk image that holds it."""

import platform
import sys
from pathlib import Path

import freezing
from project import APP_ID, BUILD, COPYRIGHT, DIST, MIME_TYPE, VERSION, emptied, require, run

_GAME_TYPE = f"{APP_ID}.game"
_GAME_NAME = "Khuligan game"

INFO = {
    "CFBundleVersion": VERSION,
    "CFBundleDevelopmentRegion": "en",
    # Without this, the system's own dialogs and menu items stay in English.
    "CFBundleLocalizations": ["en", "ru"],
    "LSApplicationCategoryType": "public.app-category.dice-games",
    # What the pinned numpy wheels are built for.
    "LSMinimumSystemVersion": "14.0",
    "NSHumanReadableCopyright": COPYRIGHT,
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": _GAME_NAME,
            "CFBundleTypeRole": "Editor",
            "CFBundleTypeIconFile": "khuligan.icns",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_GAME_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _GAME_TYPE,
            "UTTypeDescription": _GAME_NAME,
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {
                "public.filename-extension": ["khuligan"],
                "public.mime-type": [MIME_TYPE],
            },
        }
    ],
}


def bundle() -> Path:
    require(sys.platform == "darwin", "the macOS application can be built only on macOS")
    return freezing.freeze("macos") / "Khuligan.app"


def installers(application: Path) -> list[Path]:
    image = DIST / f"Khuligan-{VERSION}-macos-{platform.machine()}.dmg"
    folder = emptied(BUILD / "macos" / "image")
    # ditto keeps the links and attributes that the signature covers.
    run("ditto", application, folder / application.name)
    run("codesign", "--verify", "--deep", "--strict", folder / application.name)
    (folder / "Applications").symlink_to("/Applications")
    options = ("-volname", "Khuligan", "-fs", "HFS+", "-format", "ULMO", "-ov")
    run("hdiutil", "create", *options, "-srcfolder", folder, image)
    return [image]
