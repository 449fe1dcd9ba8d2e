"""About: the version, where the player's files are, and the licences."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QPlainTextEdit, QVBoxLayout, QWidget

from khuligan_gui import __version__
from khuligan_gui.assets import asset, own_licence
from khuligan_gui.i18n import _
from khuligan_gui.storage.folders import data_folder
from khuligan_gui.ui.dialogs.dialog import Dialog, button, named
from khuligan_gui.ui.parts.measures import em
from khuligan_gui.ui.parts.text import Text, paragraph


class About(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("About Khuligan"))
        icon, name = QLabel(), Text(1.7, bold=True)
        icon.setPixmap(self.windowIcon().pixmap(em(self, 6)))
        name.setText(_("Khuligan") + f" {__version__}")
        lines = (
            _("The dice game Hooligan. It works offline, with no accounts and no real money."),
            _("Free software: MIT licence. It uses Qt {version} and PySide6: GNU LGPL 3.").format(
                version=qVersion()
            ),
            _("Your settings, autosaves and records are in “{folder}”.").format(
                folder=data_folder()
            ),
        )
        self.about = paragraph("\n\n".join(lines))
        self.about.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setAccessibleDescription(self.about.text())
        self.licences = button(_("Licences"), lambda: Licences(self).open())
        layout, top, words = QVBoxLayout(self), QHBoxLayout(), QVBoxLayout()
        words.addWidget(name)
        words.addWidget(self.about)
        top.addWidget(icon, alignment=Qt.AlignmentFlag.AlignTop)
        top.addSpacing(em(self))
        top.addLayout(words, 1)
        layout.addLayout(top, 1)
        layout.addWidget(self.closing_buttons(self.licences))
        self.fit(em(self, 42), layout.totalHeightForWidth(em(self, 42)) + em(self, 2))


class Licences(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("Licences"))
        # An installer has a file here for each thing that it bundles.
        bundled = sorted(asset("licences").glob("*.txt"), key=lambda file: file.stem.casefold())
        self._files = [own_licence(), *bundled]
        self.parts = named(QComboBox(), _("Part of the program"))
        self.text = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), _("Licences"))
        layout = QVBoxLayout(self)
        layout.addWidget(self.parts)
        layout.addWidget(self.text)
        layout.addWidget(self.closing_buttons())
        self.parts.currentIndexChanged.connect(self._show)
        self.parts.addItems([_("Khuligan"), *(file.stem for file in bundled)])
        self.fit(em(self, 52), em(self, 40))

    def _show(self, number: int) -> None:
        self.text.setPlainText(self._files[number].read_text(encoding="utf-8", errors="replace"))
