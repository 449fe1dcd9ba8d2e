"""The card of the puzzles: how the person stands, and which puzzles to draw."""

from collections.abc import Callable

from khuligan_gui.core.puzzles import Difficulty, Form
from khuligan_gui.core.question import Subject
from khuligan_gui.i18n import _, pgettext
from khuligan_gui.scene.typefaces import Typeface
from khuligan_gui.ui.widgets.button import Button
from khuligan_gui.ui.widgets.fields import Choices
from khuligan_gui.ui.widgets.measures import CENTRE
from khuligan_gui.ui.widgets.panels import Card, column, row
from khuligan_gui.ui.widgets.text import Text
from khuligan_gui.wording import lessons


class PuzzleCard(Card):
    def __init__(self, solve: Callable[[Subject | None, Difficulty | None], object]) -> None:
        themes = {None: pgettext("theme", "Mixed")} | {s: lessons.theme_name(s) for s in Subject}
        levels = {None: _("By my rating")} | {d: lessons.difficulty_name(d) for d in Difficulty}
        self.theme = Choices(_("Theme of the puzzles"), themes, None, 0.9)
        self.difficulty = Choices(_("Difficulty"), levels, None, 0.9)
        self.solve = Button(
            _("Solve puzzles"),
            lambda: solve(self.theme.value, self.difficulty.value),
            scale=1.25,
            height=3.2,
        )
        self.figures = {
            name: Text(scale=2.2, bold=True, colour="gold", align=CENTRE, typeface=Typeface.TITLE)
            for name in (_("rating"), _("streak"), _("best streak"), _("solved"))
        }
        stands = (
            (column(figure, Text(name, 0.9, colour="muted", align=CENTRE), gap=0), 1)
            for name, figure in self.figures.items()
        )
        title, choices = (
            Text(_("Puzzles"), 1.5, bold=True, typeface=Typeface.TITLE),
            (self.theme, self.difficulty),
        )
        super().__init__(title, None, row(*stands), None, *choices, self.solve, gap=0.45)

    def show_form(self, form: Form) -> None:
        values = (form.rating, form.streak, form.best_streak, form.solved)
        for figure, value in zip(self.figures.values(), values, strict=True):
            figure.setText(str(value))
        told = ", ".join(f"{name} {figure.text()}" for name, figure in self.figures.items())
        self.solve.setAccessibleDescription(told)
