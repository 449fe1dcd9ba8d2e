"""How the game is to be played: the dice, the stakes, the rules and the evening."""

from typing import Any

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QSizePolicy

from khuligan_gui.control.chairs import Chair
from khuligan_gui.control.next_game import NextGame, Plan
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.core.deal import MAX_DEAL, deal_text
from khuligan_gui.core.modes import DiceFrom
from khuligan_gui.core.rules import departures
from khuligan_gui.i18n import _, ngettext, pgettext
from khuligan_gui.storage.settings import Preset
from khuligan_gui.ui.screens.setup.presets import PresetsCard
from khuligan_gui.ui.screens.setup.terms_cards import StakesCard
from khuligan_gui.ui.shell.rules_card import RulesCard
from khuligan_gui.ui.widgets.fields import Choices, Field, Toggle
from khuligan_gui.ui.widgets.panels import Card, column
from khuligan_gui.ui.widgets.scrolling import Scroller
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.ui.widgets.ways import Way, dice_ways
from khuligan_gui.wording import terms


class Terms(Card):
    """`plan` is what stands chosen."""

    def __init__(self, plan: Plan, next_game: NextGame, preferences: Preferences) -> None:
        super().__init__(margin=1)
        self.plan, self._next, self._preferences = plan, next_game, preferences
        self.dice = dice_ways()
        self.deal = Field(_("The deal"), placeholder=_("Any word or date"))
        self.deal.setMaxLength(MAX_DEAL)
        self.stakes = Way("chips", self._open_stakes)
        self.rules = Way("rules", self._open_rules)
        self.presets = Way("kept", self._open_presets)
        choices = {True: _("Carry on"), False: pgettext("evening", "Begin anew")}
        self.evening = Choices(_("The evening"), choices, plan.carries_on)
        self.debts = Toggle(_("Carry the unpaid debts over"))
        self._debts_of = Text(scale=0.85, colour="muted")
        played = len(next_game.evening.games)
        title = ngettext("The evening: {count} game", "The evening: {count} games", played)
        title = title.format(count=played) if played else _("The evening")
        of_evening = column(heading(title, 1.1), self.evening, gap=0.35)
        self._of_debts = column(self.debts, self._debts_of, gap=0)
        content = column(
            column(heading(_("Dice"), 1.1), *self.dice.values(), self.deal, gap=0.35),
            column(heading(_("Terms"), 1.1), self.stakes, self.rules, self.presets, gap=0.35),
            None,
            gap=0.8,
        )
        scroller = Scroller(content)
        scroller.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        # What happens to the chips never scrolls out of sight.
        self.add((scroller, 1), of_evening, self._of_debts)
        of_evening.setVisible(next_game.has_evening)
        for dice, way in self.dice.items():
            way.clicked.connect(lambda _checked=False, dice=dice: self._choose_dice(dice))
        self.deal.textEdited.connect(lambda text: self._set(deal=deal_text(text)))
        self.evening.chosen.connect(lambda carries_on: self._set(carries_on=carries_on))
        self.debts.toggled.connect(lambda is_on: self._set(carries_debts=is_on))
        self.show_plan(plan)

    def show_plan(self, plan: Plan) -> None:
        self.deal.setText(plan.deal)
        self.evening.choose(plan.carries_on)
        self.debts.setChecked(plan.carries_debts)
        self.plan = plan
        self._refresh()

    def follow_chairs(self, chairs: tuple[Chair, ...]) -> None:
        """A deal is for one player, and stakes are for more."""
        is_void = self.plan.dice is DiceFrom.DEAL and len(chairs) > 1
        self._set(chairs=chairs, dice=DiceFrom.CUP if is_void else self.plan.dice)

    def _set(self, **changes: Any) -> None:
        self.plan = self.plan._replace(**changes)
        self._refresh()

    def _choose_dice(self, dice: DiceFrom) -> None:
        self._set(dice=dice)
        if dice is DiceFrom.DEAL:
            self.deal.setFocus()

    def _open_stakes(self) -> None:
        StakesCard(self, self.plan.stakes, lambda stakes: self._set(stakes=stakes))

    def _open_rules(self) -> None:
        RulesCard(self, self.plan.rules, lambda rules: self._set(rules=rules))

    def _open_presets(self) -> None:
        present = Preset("", self.plan.rules, self.plan.stakes)
        card = PresetsCard(
            self, self._preferences, present, lambda p: self._set(rules=p.rules, stakes=p.stakes)
        )
        card.dismissed.connect(self._refresh)

    def _refresh(self) -> None:
        rules, stakes, is_alone = self.plan.rules, self.plan.stakes, len(self.plan.chairs) == 1
        for dice, way in self.dice.items():
            way.setChecked(dice is self.plan.dice)
        self.dice[DiceFrom.DEAL].setVisible(is_alone)
        self.deal.setVisible(self.plan.dice is DiceFrom.DEAL)
        self.stakes.setVisible(not is_alone)
        if stakes:
            self.stakes.label(terms.payout_name(stakes.kind), terms.stakes_figures(stakes))
        else:
            self.stakes.label(_("For fun"), _("or for chips"))
        if departures(rules):
            self.rules.label(_("House rules"), terms.departures_line(rules))
        else:
            self.rules.label(_("Classic"), _("or your own house rules"))
        kept = self._preferences.now.presets
        if name := next((p.name for p in kept if (p.rules, p.stakes) == (rules, stakes)), ""):
            self.presets.label(name, _("kept rules and stakes"))
        else:
            names = ", ".join(preset.name for preset in kept)
            self.presets.label(_("Kept terms"), names or _("keep these under a name"))
        unpaid = self._next.unpaid(self.plan)
        self._of_debts.setVisible(unpaid is not None)
        if unpaid:
            begun = QDateTime.fromSecsSinceEpoch(unpaid.series.started).date()
            chips = terms.chip_count(sum(debt.chips for debt in unpaid.transfers))
            told = _("{chips}, from {date}").format(
                chips=chips, date=QLocale().toString(begun, "d MMMM")
            )
            self._debts_of.setText(told)
            self.debts.setAccessibleDescription(told)
