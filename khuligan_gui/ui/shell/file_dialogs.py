"""Choosing a file, and the one way in which any file of the user's is written."""

import os
from collections.abc import Callable
from datetime import date
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.preferences import Preferences
from khuligan_gui.core.players import tidy
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.user_file import FileChanged, stamp_of, with_suffix, write_user_file
from khuligan_gui.ui.shell.prompts import Answer, ask
from khuligan_gui.wording.names import isolated

if TYPE_CHECKING:
    from PySide6.QtWidgets import QFileDialog

# Writes to the path if its stamp is still this one; raises FileChanged if it is not.
Writer = Callable[[Path, str], object]


class FileKind(NamedTuple):
    name: str
    suffix: str


class FileDialogs:
    """It adds the suffix, asks before replacing, and notices a file that changed on the disk."""

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        self._window, self._preferences = window, preferences

    def unused(self, name: str, kind: FileKind) -> Path:
        """A name with today's date that no file has yet."""
        folder, stem = self._folder(), f"{name} {date.today()}"
        stems = (stem if number == 1 else f"{stem} ({number})" for number in count(1))
        paths = (folder / f"{stem}{kind.suffix}" for stem in stems)
        return next(path for path in paths if not os.path.lexists(path))

    def choose_to_open(self, kind: FileKind, then: Callable[[Path], object]) -> None:
        dialog = self._dialog(_("Open"), kind, self._folder(), then)
        dialog.setNameFilters([*dialog.nameFilters(), _("All files") + " (*)"])
        dialog.setFileMode(dialog.FileMode.ExistingFile)
        dialog.open()

    def save_bytes(self, kind: FileKind, suggested: Path, data: Callable[[], bytes]) -> None:
        self.save_as(kind, suggested, lambda path, stamp: write_user_file(path, data(), stamp))

    def save_as(self, kind: FileKind, suggested: Path, writer: Writer) -> None:
        def chosen(typed: Path) -> None:
            # The dialog has asked about replacing only the very name that was typed.
            path = with_suffix(typed, kind.suffix)
            self.save(kind, path, stamp_of(path) if path == typed else "", writer)

        dialog = self._dialog(_("Save as"), kind, suggested.parent, chosen)
        dialog.setAcceptMode(dialog.AcceptMode.AcceptSave)
        dialog.selectFile(suggested.name)
        dialog.open()

    def save(self, kind: FileKind, path: Path, stamp: str, writer: Writer) -> None:
        """If that fails, say why, and offer another try or another place."""
        name = isolated(tidy(path.name))
        elsewhere = Answer(_("Save elsewhere…"), lambda: self.save_as(kind, path, writer))
        try:
            writer(path, stamp)
        except FileChanged as changed:
            if stamp:
                text = _("“{file}” has changed on the disk since this window last used it.")
            else:
                text = _("“{file}” already exists.")
            found = changed.stamp
            replace = Answer(_("Replace it"), lambda: self.save(kind, path, found, writer), True)
            ask(self._window, text.format(file=name), elsewhere, replace)
        except StorageError as error:
            text = _("Cannot save “{file}”: {cause}.\n\nNothing is lost, and no file was changed.")
            again = Answer(_("Try again"), lambda: self.save(kind, path, stamp, writer))
            ask(self._window, text.format(file=name, cause=error), elsewhere, again)

    def _dialog(
        self, title: str, kind: FileKind, folder: Path, then: Callable[[Path], object]
    ) -> "QFileDialog":
        from PySide6.QtWidgets import QFileDialog

        dialog = QFileDialog(self._window, title, str(folder), f"{kind.name} (*{kind.suffix})")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Qt's own Russian lacks these two.
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("&Folder:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Files of &type:"))
        dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
        return dialog

    def _folder(self) -> Path:
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        folders = [Path(name).parent for name in self._preferences.now.recent[:1]]
        folders.append(Path(QStandardPaths.writableLocation(documents)))
        return next((folder for folder in folders if os.access(folder, os.W_OK)), Path.home())
