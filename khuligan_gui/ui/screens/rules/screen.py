"""The illustrated rules, with a list of their chapters."""

import re

from PySide6.QtCore import QEvent, QRectF, QUrl
from PySide6.QtGui import (
    QFont,
    QKeySequence,
    QPainter,
    QPixmap,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)

from khuligan_gui.core.dice import FACES
from khuligan_gui.i18n import _
from khuligan_gui.scene.pictures import blank
from khuligan_gui.scene.previews import paint_die
from khuligan_gui.scene.typefaces import Typeface
from khuligan_gui.ui.shell.actions import Actions
from khuligan_gui.ui.shell.appearance import Appearance
from khuligan_gui.ui.shell.navigator import Navigator
from khuligan_gui.ui.shell.page import Page
from khuligan_gui.ui.widgets.contents import Contents
from khuligan_gui.ui.widgets.measures import em, fill_round, sized
from khuligan_gui.ui.widgets.panels import Card, row
from khuligan_gui.ui.widgets.reader import Reader
from khuligan_gui.ui.widgets.theme import colours
from khuligan_gui.wording import rules_page

# In the page, [4* 4* 1] is three dice, the starred ones set aside; {save} is that shortcut.
_DICE = re.compile(r"\[([1-6* ]+)\]")
_SHORTCUT = re.compile(r"\{(\w+)\}")
_HEADING = re.compile("<h[12]>(.*?)</h[12]>")
# In ems.
_DIE, _TEXT = 2.9, 1.12


class RulesScreen(Page):
    def __init__(self, navigator: Navigator, actions: Actions, appearance: Appearance) -> None:
        super().__init__(navigator, _("Rules and keys"), 72)
        self._actions, self._appearance = actions, appearance
        self._source = rules_page.translated()
        self.contents = Contents(_("Chapters"), _HEADING.findall(self._source))
        self.page = Reader(_("Rules and keys"))
        self.body.add(row((Card(self.contents), 3), (Card(self.page, margin=1.3), 7), gap=0.9))
        self._drawn_for = 0
        self.contents.chosen.connect(self._turn_to)
        self.page.verticalScrollBar().valueChanged.connect(self._follow_scrolling)
        appearance.changed.connect(self._draw)

    def arrive(self) -> None:
        self._draw()
        self.page.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange and self._drawn_for not in (0, em(self)):
            self._draw()

    def _chapters(self) -> list[QTextCursor]:
        found, block = [], self.page.document().begin()
        while block.isValid():
            if block.blockFormat().headingLevel():
                found.append(QTextCursor(block))
            block = block.next()
        return found

    def _turn_to(self, chapter: int) -> None:
        start, bar = self._chapters()[chapter], self.page.verticalScrollBar()
        self.page.setTextCursor(start)
        bar.setValue(bar.value() + self.page.cursorRect(start).top())
        self.contents.show_current(chapter)

    def _follow_scrolling(self) -> None:
        tops = (self.page.cursorRect(start).top() for start in self._chapters())
        self.contents.show_current(max(0, sum(top < em(self, 4) for top in tops) - 1))

    def _draw(self) -> None:
        c, document, bar = colours(), self.page.document(), self.page.verticalScrollBar()
        read, self._drawn_for = bar.value() / max(1, bar.maximum()), em(self)
        side = em(self, _DIE)

        def dice(found: re.Match[str]) -> str:
            picture = '<img src="die:{0}" alt="{0[0]}" width="{1}" height="{1}" align="middle">'
            return "".join(picture.format(die, side) for die in found[1].split())

        def shortcut(found: re.Match[str]) -> str:
            return (
                self._actions[found[1]].shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            )

        document.setDefaultFont(sized(self, _TEXT))
        document.setDocumentMargin(em(self, 0.6))
        document.setDefaultStyleSheet(
            f"h1, h2 {{ color: {c.gold.name()}; margin-top: {em(self, 1.6)}px }}"
            f"p, li {{ line-height: 122% }} i {{ color: {c.muted.name()} }}"
            f"b {{ color: {c.gold.name()} }} td {{ padding-right: {em(self)}px }}"
        )
        self.page.setHtml(_DICE.sub(dice, _SHORTCUT.sub(shortcut, self._source)))
        self._set_in_type()
        for face in FACES:
            for star in ("", "*"):
                url, picture = QUrl(f"die:{face}{star}"), self._die(face, side, bool(star))
                document.addResource(QTextDocument.ResourceType.ImageResource, url, picture)
        bar.setValue(round(read * bar.maximum()))

    def _set_in_type(self) -> None:
        """The typefaces take their weight from an axis, which no markup can name."""
        document = self.page.document()
        title, bold = sized(self, 1.6, True, Typeface.TITLE), sized(self, _TEXT, bold=True)
        for number in range(document.blockCount()):
            block = document.findBlockByNumber(number)
            for run in block.textFormats():
                look = QTextCharFormat(run.format)
                if look.fontWeight() > QFont.Weight.Normal.value:
                    look.clearProperty(QTextCharFormat.Property.FontSizeAdjustment)
                    look.setFont(title if block.blockFormat().headingLevel() else bold)
                    cursor = QTextCursor(block)
                    cursor.setPosition(block.position() + run.start)
                    cursor.setPosition(
                        cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor
                    )
                    cursor.setCharFormat(look)

    def _die(self, face: int, side: int, is_aside: bool) -> QPixmap:
        picture, whole = blank(side, side, self.devicePixelRatioF()), QRectF(0, 0, side, side)
        edge = side * 0.09
        with QPainter(picture) as painter:
            if is_aside:
                fill_round(painter, whole.adjusted(1, 1, -1, -1), side / 4, colours().accent)
            dice = self._appearance.skin.dice
            paint_die(painter, whole.adjusted(edge, edge, -edge, -edge), face, dice)
        return picture
