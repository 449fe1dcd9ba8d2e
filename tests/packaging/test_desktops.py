"""What each system is told about the program: its icon, its entry and its file type."""

import plistlib
import shutil
import subprocess
from xml.etree import ElementTree

import deb
import icon_files
import macos
import pytest
from project import MIME_TYPE
from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImageReader

from khuligan_gui.storage.game_file import SUFFIX


@pytest.mark.parametrize(
    ("kind", "widths"), [("ico", {16, 24, 32, 48, 64, 128, 256}), ("icns", {32, 64, 128, 256, 512})]
)
def test_qt_reads_every_size_of_the_icon(qapp, kind, widths):
    buffer = QBuffer()
    buffer.setData(QByteArray(getattr(icon_files, kind)()))
    reader, read = QImageReader(buffer, kind.encode()), set()
    for number in range(reader.imageCount()):
        reader.jumpToImage(number)
        read.add(reader.read().width())
    assert read == widths


def test_macos_opens_the_type_that_it_is_told_of():
    info = plistlib.loads(plistlib.dumps(macos.INFO))
    (document,), (declared,) = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]


def test_the_linux_entry_is_the_windows_own_and_opens_saved_games(qapp, tmp_path):
    deb.add_desktop_files(tmp_path)
    entry = tmp_path / "applications" / f"{qapp.desktopFileName()}.desktop"
    kind = ElementTree.parse(tmp_path / "mime/packages/khuligan.xml").getroot()[0]
    assert f"MimeType={MIME_TYPE};" in entry.read_text(encoding="utf-8").splitlines()
    assert (kind.get("type"), kind.find("{*}glob").get("pattern")) == (MIME_TYPE, f"*{SUFFIX}")


@pytest.mark.parametrize(
    ("command", "folder"),
    [
        (["desktop-file-validate"], "applications"),
        (["appstreamcli", "validate", "--no-net"], "metainfo"),
    ],
)
def test_the_desktops_own_validators_agree(tmp_path, command, folder):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    deb.add_desktop_files(tmp_path)
    (file,) = (tmp_path / folder).iterdir()
    done = subprocess.run([*command, file], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
