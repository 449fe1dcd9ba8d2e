"""The illustrated rules and the keys. It stays open beside the game."""

import re

from PySide6.QtCore import QRectF, Qt, QUrl
from PySide6.QtGui import QImage, QKeySequence, QPainter, QTextDocument
from PySide6.QtWidgets import QFrame, QTextBrowser, QVBoxLayout, QWidget

from khuligan_gui import i18n
from khuligan_gui.assets import asset
from khuligan_gui.core.dice import FACES
from khuligan_gui.i18n import _
from khuligan_gui.scene.pips import paint_flat_die
from khuligan_gui.ui.dialogs.dialog import Dialog
from khuligan_gui.ui.parts.measures import em, fill_round
from khuligan_gui.ui.shortcuts import shortcuts
from khuligan_gui.ui.theme import colours

# In the page, [4* 4* 1] is three dice, the starred ones set aside; {save} is that shortcut.
_DICE = re.compile(r"\[([1-6* ]+)\]")
_SHORTCUT = re.compile(r"\{(\w+)\}")


class RulesPage(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.page = QTextBrowser()
        self.page.setFrameShape(QFrame.Shape.NoFrame)
        # A screen reader follows the caret.
        flags = self.page.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        self.page.setTextInteractionFlags(flags)
        layout = QVBoxLayout(self)
        layout.addWidget(self.page)
        layout.addWidget(self.closing_buttons())
        self.fit(em(self, 56), em(self, 52))
        self.refresh()

    def refresh(self) -> None:
        self.setWindowTitle(_("Rules and keys"))
        self.page.setAccessibleName(_("Rules and keys"))
        side, document, scrolled = (
            em(self, 2.2),
            self.page.document(),
            self.page.verticalScrollBar(),
        )
        place = scrolled.value()

        def dice(found: re.Match[str]) -> str:
            picture = '<img src="die:{0}" alt="{0[0]}" width="{1}" height="{1}" align="middle">'
            return "".join(picture.format(die, side) for die in found[1].split())

        def shortcut(found: re.Match[str]) -> str:
            return shortcuts(found[1])[0].toString(QKeySequence.SequenceFormat.NativeText)

        text = asset("rules", f"{i18n.language()}.html").read_text(encoding="utf-8")
        font = self.font()
        font.setPixelSize(em(self, 1.15))
        document.setDefaultFont(font)
        document.setDocumentMargin(em(self, 1.3))
        document.setDefaultStyleSheet(f"i, th {{ color: {colours().muted.name()} }}")
        self.page.setHtml(_DICE.sub(dice, _SHORTCUT.sub(shortcut, text)))
        for face in FACES:
            for star in ("", "*"):
                picture = _die(face, round(side * self.devicePixelRatioF()), is_aside=bool(star))
                url = QUrl(f"die:{face}{star}")
                document.addResource(QTextDocument.ResourceType.ImageResource, url, picture)
        scrolled.setValue(place)


def _die(face: int, side: int, is_aside: bool) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        if is_aside:
            fill_round(
                painter, QRectF(image.rect()).adjusted(1, 1, -1, -1), side / 4, colours().accent
            )
        edge = side * 0.13
        paint_flat_die(
            painter, QRectF(edge, edge, side - 2 * edge, side - 2 * edge), face, colours().muted
        )
    return image
