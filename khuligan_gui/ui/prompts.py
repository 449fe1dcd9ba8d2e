"""Questions, messages and the choice of a file. Each calls back with its answer."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from khuligan_gui.core.players import tidy
from khuligan_gui.i18n import _
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.ui.style import dress

ButtonRole = QMessageBox.ButtonRole


class Answer(NamedTuple):
    title: str
    act: Callable[[], object]
    role: ButtonRole = ButtonRole.AcceptRole


class FileKind(NamedTuple):
    name: str
    suffix: str


def tell(parent: QWidget | None, text: str) -> None:
    box = _box(parent, text, QMessageBox.Icon.Warning)
    box.addButton(QMessageBox.StandardButton.Ok)
    if parent:
        box.open()
    else:
        # With no window to own it, nothing else would keep it alive.
        box.exec()


def ask(parent: QWidget, text: str, *answers: Answer) -> None:
    """Cancel is always offered, and is the default where every answer would lose something."""
    box = _box(parent, text, QMessageBox.Icon.Question)
    buttons = [box.addButton(answer.title, answer.role) for answer in answers]
    cancel = box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[0] if answers[0].role is ButtonRole.AcceptRole else cancel)

    def act() -> None:
        for button, answer in zip(buttons, answers, strict=True):
            if button is box.clickedButton():
                answer.act()

    box.finished.connect(act)
    box.open()


def _box(parent: QWidget | None, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(_("Khuligan"))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setIcon(icon)
    dress(box)
    return box


def choose_to_open(
    parent: QWidget, kind: FileKind, folder: Path, then: Callable[[Path], object]
) -> None:
    dialog = _chooser(parent, _("Open"), kind, folder, then)
    dialog.setNameFilters([*dialog.nameFilters(), _("All files") + " (*)"])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_and_write(
    parent: QWidget, kind: FileKind, suggested: Path, writer: Callable[[Path], object]
) -> None:
    def then(path: Path) -> None:
        write(parent, kind, path, writer)

    dialog = _chooser(parent, _("Save as"), kind, suggested.parent, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(kind.suffix)
    dialog.selectFile(suggested.name)
    dialog.open()


def write(parent: QWidget, kind: FileKind, path: Path, writer: Callable[[Path], object]) -> None:
    """Write there; if that fails, say why and offer another try or another place."""
    try:
        writer(path)
    except StorageError as error:
        text = _("Cannot save “{file}”: {cause}.\n\nNothing is lost, and no file was changed.")
        ask(
            parent,
            text.format(file=tidy(path.name), cause=error),
            Answer(_("Save elsewhere…"), lambda: choose_and_write(parent, kind, path, writer)),
            Answer(_("Try again"), lambda: write(parent, kind, path, writer)),
        )


def _chooser(
    parent: QWidget, title: str, kind: FileKind, folder: Path, then: Callable[[Path], object]
) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder), f"{kind.name} (*{kind.suffix})")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own Russian lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("&Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Files of &type:"))
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    return dialog
