"""The teacher, under the tray: a portrait, and what is being said."""

from PySide6.QtWidgets import QSizePolicy

from khuligan_gui.control.drills.drill import Manner, Words
from khuligan_gui.control.likeness import TEACHER
from khuligan_gui.scene.portraits import Mood
from khuligan_gui.ui.widgets.medallion import Medallion
from khuligan_gui.ui.widgets.panels import Card, column, row
from khuligan_gui.ui.widgets.text import Paragraph

_MOODS = {Manner.TELLING: Mood.CALM, Manner.PRAISING: Mood.GLAD, Manner.OBJECTING: Mood.WORRIED}


class Teacher(Card):
    def __init__(self) -> None:
        self.face = Medallion(TEACHER, 5.2)
        self.text, self.cue = Paragraph(scale=1.18), Paragraph(scale=1.12, colour="hint")
        said = column(None, self.text, self.cue, None, gap=0.3)
        super().__init__(row(self.face, (said, 1), gap=1), margin=0.8)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def say(self, words: Words) -> None:
        self.face.portray(TEACHER, _MOODS[words.manner])
        self.text.colour = "alarm" if words.manner is Manner.OBJECTING else "text"
        self.text.setText(words.text)
        # A blank line keeps the words still while the dice roll.
        self.cue.setText(words.cue or " ")
