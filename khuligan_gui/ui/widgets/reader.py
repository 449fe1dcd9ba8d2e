"""A long text to read, on whatever is under it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPalette, QTextFormat
from PySide6.QtWidgets import QTextBrowser

from khuligan_gui.ui.widgets.scrolling import dress_scroll_bars
from khuligan_gui.ui.widgets.speech import Speech


class Reader(QTextBrowser):
    def __init__(self, name: str) -> None:
        super().__init__(openLinks=False)
        self.setTabChangesFocus(True)
        self.setAccessibleName(name)
        dress_scroll_bars(self)
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
        self.setPalette(palette)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        # A screen reader follows the caret.
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)
        # Until a key moves it, the caret would look like a flaw in the first letter.
        self.setCursorWidth(0)
        self._speech, self._block = Speech(self), 0
        self.cursorPositionChanged.connect(self._say_pictures)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A screen reader takes it for a label, and says nothing of it until the caret moves."""
        super().focusInEvent(event)
        self._speech.say(self.textCursor().block().text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.setCursorWidth(1)
        super().keyPressEvent(event)

    def _say_pictures(self) -> None:
        block = self.textCursor().block()
        is_new, self._block = block.blockNumber() != self._block, block.blockNumber()
        if is_new and self.hasFocus():
            # Like pictures side by side are one run.
            looks = (run.format for run in block.textFormats() for _each in range(run.length))
            alternative = QTextFormat.Property.ImageAltText
            self._speech.say(*(look.stringProperty(alternative) for look in looks))
