"""Tells a screen reader what has happened."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

_OWN = "own_description"


class Speech(QObject):
    """Speaks through the description of the focused widget.

    Older readers, such as Orca 43, hear no announcements; all of them follow that description.
    """

    said = Signal(str)

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._owner = owner
        self._speaker: QWidget | None = None

    def say(self, *parts: str) -> None:
        if not (text := " ".join(filter(None, parts))):
            return
        speaker = self._owner.window().focusWidget() or self._owner
        if speaker is not self._speaker:
            self._let_go()
            self._speaker = speaker
            if speaker.property(_OWN) is None:
                speaker.setProperty(_OWN, speaker.accessibleDescription())
            speaker.destroyed.connect(self._forget)
        # Only a change is spoken, so the same words again must differ by a space.
        speaker.setAccessibleDescription(text + " " * (text == speaker.accessibleDescription()))
        self.said.emit(text)

    def _let_go(self) -> None:
        if speaker := self._speaker:
            speaker.destroyed.disconnect(self._forget)
            if speaker is not QApplication.focusWidget():
                speaker.setAccessibleDescription(speaker.property(_OWN) or "")

    def _forget(self) -> None:
        self._speaker = None
