"""Tells a screen reader what has happened.

On Windows and macOS the words are announcements. Orca 43 hears none, but every Orca speaks a
change in the description of what has the focus, which Qt reports on Linux alone.
"""

import sys

from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QMenuBar, QTableView, QWidget
from shiboken6 import isValid

HAS_ANNOUNCEMENTS = sys.platform in ("win32", "darwin")
# A reader names a new focus first. Words that came just after it would be cut off, or said twice.
AFTER_FOCUS_MS = 500


def ended(words: str) -> str:
    """As a sentence, so that the voice pauses after it."""
    return words if words[-1:] in ".!?…:" else f"{words}."


class Speech(QObject):
    """What one part of the window says."""

    said = Signal(str)

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._owner = owner

    def say(self, *parts: str) -> None:
        if text := " ".join(filter(None, parts)):
            for voice in self._owner.window().children():
                if isinstance(voice, Voice):
                    voice.say(*filter(None, parts))
            self.said.emit(text)


class Voice(QObject):
    """A window's own. What comes together is spoken as one: Orca 48 would keep only the last."""

    spoke = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: list[str] = []
        self._speakers: list[_Speaker] = []
        self._greeting = ""
        self._pause, self._entered = QTimer(self, singleShot=True), QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._speak)
        self._entered.timeout.connect(self._enter)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def say(self, *parts: str) -> None:
        """A part that is still waiting is said once, in its later place."""
        self._waiting = [*(earlier for earlier in self._waiting if earlier not in parts), *parts]
        if not self._pause.isActive():
            self._pause.start(0)

    @property
    def _is_in_menu(self) -> bool:
        """The bar has the focus, but the reader is in a menu, or still where it was."""
        return isinstance(self._window.focusWidget(), QMenuBar)

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        """The reader has yet to hear of it, so waiting words can be read as its description."""
        if self._greeting:
            # The focus has only passed through.
            self._waiting.insert(0, self._greeting)
            self._greeting = ""
        can_greet = not (HAS_ANNOUNCEMENTS or isinstance(new, QAbstractItemView | QMenuBar))
        if self._waiting and can_greet and new and new.window() is self._window:
            self._greeting, self._waiting = " ".join(self._waiting), []
            self._speaker_at(new).describe(self._greeting, adds_own=True)
        self._entered.start(0)
        self._pause.start(AFTER_FOCUS_MS)

    def _enter(self) -> None:
        """Only once the reader has left the old focus, whose own description it would say."""
        if not self._is_in_menu:
            self._let_go()
        if greeting := self._greeting:
            self._greeting = ""
            self.spoke.emit(greeting)
        # Qt names only the table that is entered, and not the cell that the keys now move from.
        if (widget := self._window.focusWidget()) and widget.hasFocus():
            _tell_of_cell(widget, _current_cell(widget), QAccessible.Event.Focus)

    def _let_go(self) -> None:
        widget = self._window.focusWidget() or self._window
        for speaker in [each for each in self._speakers if not each.is_at(widget)]:
            speaker.restore()
            self._speakers.remove(speaker)

    def _speaker_at(self, widget: QWidget) -> "_Speaker":
        if not any(speaker.is_at(widget) for speaker in self._speakers):
            self._speakers.append(_Speaker(widget))
        return next(speaker for speaker in self._speakers if speaker.is_at(widget))

    def _speak(self) -> None:
        if not self._waiting or (self._is_in_menu and not HAS_ANNOUNCEMENTS):
            return
        text, self._waiting = " ".join(self._waiting), []
        widget = self._window.focusWidget() or self._window
        if HAS_ANNOUNCEMENTS:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
        else:
            self._let_go()
            self._speaker_at(widget).describe(text)
            if isinstance(widget, QAbstractItemView):
                once = Qt.ConnectionType.SingleShotConnection
                widget.selectionModel().currentChanged.connect(self._let_go, once)
        self.spoke.emit(text)


class _Speaker:
    """The widget, or the cell of a table, whose description is borrowed."""

    def __init__(self, widget: QWidget) -> None:
        self.widget, self.cell = widget, QPersistentModelIndex(_current_cell(widget))
        self._is_cell, self._own, self._text = self.cell.isValid(), "", ""
        # New rows have new cells, of which the reader has not heard.
        _tell_of_cell(widget, self.cell, QAccessible.Event.Focus)

    def is_at(self, widget: QWidget) -> bool:
        is_gone = self._is_cell and not self.cell.isValid()
        return widget is self.widget and not is_gone and self.cell == _current_cell(widget)

    def describe(self, text: str, *, adds_own: bool = False) -> None:
        if self.widget.accessibleDescription() != self._text:
            self._own = self.widget.accessibleDescription()
        if adds_own:
            text = f"{text} {self._own}".strip()
        # Only a change is spoken, so the same words again must differ by a space.
        self._text = text + " " * (text == (self._text or self._own))
        if self._is_cell:
            self._describe_cell(self._text)
        else:
            self.widget.setAccessibleDescription(self._text)

    def restore(self) -> None:
        if not isValid(self.widget):
            return
        if self._is_cell:
            self._describe_cell("")
        elif self.widget.accessibleDescription() == self._text:
            self.widget.setAccessibleDescription(self._own)

    def _describe_cell(self, text: str) -> None:
        # Imported here: the first screen has no table.
        from khuligan_gui.models.rows import SPOKEN

        assert isinstance(self.widget, QAbstractItemView)
        self.widget.model().setProperty(SPOKEN, text)
        _tell_of_cell(self.widget, self.cell, QAccessible.Event.DescriptionChanged)
        self.widget.model().setProperty(SPOKEN, "")


def _current_cell(widget: QWidget) -> QModelIndex:
    return widget.currentIndex() if isinstance(widget, QAbstractItemView) else QModelIndex()


def _tell_of_cell(
    view: QWidget, cell: QModelIndex | QPersistentModelIndex, kind: QAccessible.Event
) -> None:
    if not cell.isValid():
        return
    event, child = QAccessibleEvent(view, kind), cell.row()
    if isinstance(view, QTableView):
        # Its headings count among its children.
        child = (child + 1) * (view.horizontalHeader().count() + 1) + cell.column() + 1
    event.setChild(child)
    QAccessible.updateAccessibility(event)
