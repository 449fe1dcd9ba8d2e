"""The stakes on a card. Whatever is changed holds at once."""

import re
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from khuligan_gui.core.stakes import AMOUNTS, PREMIUMS, Payout, Stakes, are_shares
from khuligan_gui.i18n import _
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.fields import Choices, Field, Stepper
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import row
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.wording import terms

_USUAL_STAKES = Stakes(Payout.POT, 10)
_USUAL_SHARES = ((), (70, 30), (50, 30, 20))
_OWN = "own"


class StakesCard(Overlay):
    def __init__(
        self, over: QWidget, stakes: Stakes | None, agree: Callable[[Stakes | None], object]
    ) -> None:
        super().__init__(over, heading(_("Stakes"), 1.5), ems=46)
        self._agree, shown = agree, stakes or _USUAL_STAKES
        kinds = {None: _("For fun")} | {kind: terms.payout_name(kind) for kind in Payout}
        self.kind = Choices(_("Stakes"), kinds, stakes and stakes.kind)
        self.amount = Stepper(_("The stake, in chips"), AMOUNTS, shown.amount)
        self.premium = Stepper(_("Premium for a Hooligan"), PREMIUMS, shown.hooligan)
        splits = {s: _written(s) or _("Winner takes all") for s in _USUAL_SHARES}
        split = shown.shares if shown.shares in splits else _OWN
        self.split = Choices(_("The pot by place"), {**splits, _OWN: _("Other")}, split)
        own = shown.shares if split == _OWN else (60, 25, 15)
        self.shares = Field(_("Percentages by place"), _written(own))
        self._told = Text(colour="muted", lines=3)
        self.done = Button(_("Done"), self._finish, Tone.MAIN)
        self._amounts = (
            row((Text(_("The stake, in chips")), 1), self.amount),
            row((Text(_("Premium for a Hooligan")), 1), self.premium),
        )
        self._own = row((Text(_("Percentages by place")), 1), self.shares)
        self.card.add(self.kind, *self._amounts, self.split, self._own, self._told)
        self.card.add(row(None, self.done))
        for changed in (self.kind.chosen, self.split.chosen, self.amount.changed):
            changed.connect(self._follow)
        for changed in (self.premium.changed, self.shares.textChanged):
            changed.connect(self._follow)
        self._follow()
        self.open(self.kind.buttons[self.kind.value])

    def _follow(self) -> None:
        kind = self.kind.value
        shares: tuple[int, ...] = ()
        is_own = kind is Payout.POT and self.split.value == _OWN
        for part in self._amounts:
            part.setEnabled(kind is not None)
        self.split.setEnabled(kind is Payout.POT)
        self._own.setVisible(is_own)
        if kind is Payout.POT:
            shares = _read(self.shares.text()) if is_own else self.split.value
        is_wrong = is_own and not are_shares(shares)
        self.done.setEnabled(not is_wrong)
        self._told.colour = "alarm" if is_wrong else "muted"
        if is_wrong:
            told = _("Give each place at least 1%, and 100% in all. These add up to {sum}%.")
            told = told.format(sum=sum(shares))
        elif kind is None:
            told = _("Nobody pays. Hints and take-backs are allowed.")
            self._agree(None)
        else:
            stakes = Stakes(kind, self.amount.value, shares, self.premium.value)
            told = f"{terms.stakes_terms(stakes)} " + _("For chips, there are no hints.")
            self._agree(stakes)
        self._told.setText(told)
        self.shares.setAccessibleDescription(told)

    def _finish(self) -> None:
        self._follow()
        self.dismiss()


def _written(shares: tuple[int, ...]) -> str:
    return " / ".join(map(str, shares))


def _read(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall("[0-9]{1,3}", text)))
