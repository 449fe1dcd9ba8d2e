"""The Windows program as a zip, which installs nothing and keeps the player's files beside it."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from languages import translations
from phrases import PORTABLE
from project import DIST, ROOT, VERSION

ZIP = DIST / f"Khuligan-{VERSION}-windows-portable.zip"
# The program looks for this folder beside itself.
DATA_FOLDER = "khuligan-data"
# Some programs that unpack a zip would leave an empty folder out.
_NOTE = "".join(f"{line}\r\n" for line in translations(PORTABLE).values())


def make(bundle: Path, file: Path = ZIP) -> Path:
    with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(bundle.rglob("*")):
            archive.write(path, "Khuligan" / path.relative_to(bundle))
        archive.write(ROOT / "LICENSE", "Khuligan/LICENSE.txt")
        archive.writestr(f"Khuligan/{DATA_FOLDER}/README.txt", _NOTE.encode("utf-8-sig"))
    return file
