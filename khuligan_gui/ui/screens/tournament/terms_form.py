"""A tournament's terms, to be filled in."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from khuligan_gui.core.modes import DiceFrom
from khuligan_gui.core.players import tidy
from khuligan_gui.core.rules import Rules, departures
from khuligan_gui.core.tournament.state import MAX_TITLE, ROUND_COUNTS, Terms
from khuligan_gui.i18n import _, pgettext
from khuligan_gui.ui.shell.rules_card import RulesCard
from khuligan_gui.ui.widgets.fields import Field, Stepper, Toggle
from khuligan_gui.ui.widgets.panels import Panel, column, row
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.ui.widgets.ways import Way, dice_ways
from khuligan_gui.wording.terms import departures_line


class TermsForm(Panel):
    def __init__(self, terms: Terms, fewest_rounds: int = ROUND_COUNTS[0]) -> None:
        super().__init__(QVBoxLayout(), gap=0.8)
        self.title = Field(_("Title"), placeholder=_("A title, if you like"))
        self.title.setMaxLength(MAX_TITLE)
        rounds = pgettext("tournament", "Rounds")
        self.rounds = Stepper(rounds, range(fewest_rounds, ROUND_COUNTS.stop), terms.rounds)
        self.final = Toggle(_("Then a final for the best four"))
        self.rules = Way("rules", lambda: RulesCard(self, self._rules, self._agree))
        self.dice: dict[DiceFrom | None, Way] = {}
        for dice, way in dice_ways().items():
            if dice is not DiceFrom.DEAL:
                self.dice[dice] = way
        self.dice[None] = Way("totals")
        self.dice[None].label(_("Totals only"), _("all play at once, on paper"))
        for each, way in self.dice.items():
            way.clicked.connect(partial(self._choose, each))
        count = row((Text(rounds), 1), self.rounds)
        self.add(
            column(
                heading(pgettext("tournament", "Terms"), 1.1),
                self.title,
                count,
                self.final,
                self.rules,
                gap=0.45,
            ),
            column(heading(_("How the tables play"), 1.1), *self.dice.values(), gap=0.35),
            None,
        )
        self.show_terms(terms)

    @property
    def terms(self) -> Terms:
        title, has_final = tidy(self.title.text()), self.final.isChecked()
        return Terms(title, self.rounds.value, has_final, self._dice, self._rules)

    def show_terms(self, terms: Terms) -> None:
        self.title.setText(terms.title)
        self.rounds.number.setValue(terms.rounds)
        self.final.setChecked(terms.has_final)
        self._choose(terms.dice)
        self._agree(terms.rules)

    def _choose(self, dice: DiceFrom | None, _checked: bool = False) -> None:
        self._dice = dice
        for each, way in self.dice.items():
            way.setChecked(each is dice)

    def _agree(self, rules: Rules) -> None:
        self._rules = rules
        if departures(rules):
            self.rules.label(_("House rules"), departures_line(rules))
        else:
            self.rules.label(_("Classic"), _("or your own house rules"))
