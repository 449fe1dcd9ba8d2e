"""Questions and messages, on a card over the window. Each calls back with its answer."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from khuligan_gui.i18n import _
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.text import Paragraph


class Answer(NamedTuple):
    title: str
    act: Callable[[], object]
    loses_something: bool = False


class Prompt(Overlay):
    def __init__(self, over: QWidget, text: str, answers: tuple[Answer, ...], way_out: str) -> None:
        super().__init__(over, ems=38)
        self.text = text
        self.buttons = [Button(answer.title, partial(self._answer, answer)) for answer in answers]
        self.buttons.append(Button(way_out, self.dismiss))
        # Enter never loses anything.
        default = self.buttons[-1 if answers and answers[0].loses_something else 0]
        default.mark(Tone.MAIN)
        default.setAccessibleDescription(text)
        self.card.add(Paragraph(text, 1.15), row(None, *self.buttons))
        self.open(default)

    def _answer(self, answer: Answer) -> None:
        self.dismiss()
        answer.act()


def tell(over: QWidget, text: str) -> None:
    Prompt(over, text, (), _("OK"))


def ask(over: QWidget, text: str, *answers: Answer) -> None:
    """Cancel is always offered."""
    Prompt(over, text, answers, _("Cancel"))
