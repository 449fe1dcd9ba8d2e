"""The house rules on a card. Whatever is changed holds at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from khuligan_gui.core.rules import CLASSIC, HOUSE_RULES, SWITCH, HouseRule, Rules
from khuligan_gui.i18n import _
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.fields import Stepper, Toggle
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.wording import terms


class RulesCard(Overlay):
    """`controls` has one for each of HOUSE_RULES, by its key."""

    def __init__(self, over: QWidget, rules: Rules, agree: Callable[[Rules], object]) -> None:
        super().__init__(over, heading(_("House rules"), 1.5), ems=40)
        self._rules, self._agree = rules, agree
        self.controls: dict[str, Toggle | Stepper] = {}
        # The switches stand together, and then the numbers.
        for rule in sorted(HOUSE_RULES, key=lambda rule: isinstance(rule.allowed, range)):
            self.card.add(self._control(rule))
        self.classic = Button(_("Back to Classic"), self._reset)
        self.card.add(row(self.classic, None, Button(_("Done"), self.dismiss, Tone.MAIN)))
        self.open()

    def _control(self, rule: HouseRule) -> QWidget:
        title, value = terms.rule_words(rule.key).title, getattr(self._rules, rule.key)
        if isinstance(rule.allowed, range):
            stepper = self.controls[rule.key] = Stepper(title, rule.allowed, value)
            stepper.changed.connect(partial(self._set, rule.key))
            return row((Text(title), 1), stepper)
        # A rule of two words is a switch too, which is on at the first of them.
        on, off = SWITCH if rule.allowed is SWITCH else rule.allowed
        toggle = self.controls[rule.key] = Toggle(title, value == on)
        toggle.toggled.connect(lambda is_on: self._set(rule.key, on if is_on else off))
        return toggle

    def _set(self, key: str, value: object) -> None:
        self._rules = self._rules._replace(**{key: value})  # type: ignore[arg-type]
        self._agree(self._rules)

    def _reset(self) -> None:
        for rule in HOUSE_RULES:
            if isinstance(control := self.controls[rule.key], Stepper):
                control.number.setValue(getattr(CLASSIC, rule.key))
            else:
                control.setChecked(rule.default == rule.allowed[0])
