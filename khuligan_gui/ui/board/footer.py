"""The last line of the board: what sets this game apart, and a few quiet buttons."""

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from khuligan_gui.control.sitting import Sitting
from khuligan_gui.core.game import Game
from khuligan_gui.core.standings import leaders
from khuligan_gui.i18n import _, pgettext
from khuligan_gui.ui.commands import Commands
from khuligan_gui.ui.parts.card import Panel
from khuligan_gui.ui.parts.measures import RIGHT, plain_tip
from khuligan_gui.ui.parts.pill import Pill, Tone
from khuligan_gui.ui.parts.text import Text
from khuligan_gui.wording import terms

# With more players the leader's column may be scrolled out of view.
_ALL_IN_VIEW = 12


class Footer(Panel):
    def __init__(self, sitting: Sitting, commands: Commands) -> None:
        super().__init__(QHBoxLayout(), gap=0.3)
        self._sitting, self._commands = sitting, commands
        self.remarks = Text(0.85, muted=True)
        self.remarks.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.players, self.rules, self.pause = Pill(), Pill(), Pill()
        self.undo, self.hint = Pill(tone=Tone.QUIET), Pill(tone=Tone.QUIET)
        for button, act in (
            (self.players, commands.new_game),
            (self.rules, commands.rules),
            (self.pause, commands.pause),
            (self.undo, commands.undo),
            (self.hint, sitting.coach.toggle_hint),
        ):
            self.box.addWidget(button)
            button.clicked.connect(lambda _checked=False, act=act: act())
        self.box.addWidget(self.remarks, 1)
        self.remarks.setAlignment(RIGHT)

    def refresh(self) -> None:
        sitting, game, position = (
            self._sitting,
            self._sitting.shown.game,
            self._sitting.shown.position,
        )
        is_fresh = not (game.history.line or game.earlier or game.bots_only)
        self.players.label(_("Enter names, add players…"))
        self.rules.label(_("How to play"))
        self.pause.label(_("Go on") if sitting.bots.paused else _("Pause"))
        self.undo.label(pgettext("button", "Undo"))
        self.hint.label(_("Hide the hint") if sitting.coach.is_hint_wanted else _("Hint"))
        for button, is_shown in (
            (self.players, is_fresh),
            (self.rules, is_fresh),
            (self.pause, game.bots_only and not position.finished),
            (self.undo, not is_fresh),
            (
                self.hint,
                not is_fresh
                and not game.bots_only
                and not position.finished
                and game.coaching_allowed,
            ),
        ):
            button.setVisible(is_shown)
        self.undo.setEnabled(self._commands.can_undo)
        self.hint.setEnabled(sitting.coach.can_hint)
        self.remarks.setText(" · ".join(_remarks(game, sitting.controller.cup.seed)))
        self.remarks.setToolTip(plain_tip(self.remarks.text()))


def _remarks(game: Game, seed: int | None) -> list[str]:
    setup, position, remarks = game.setup, game.position, []
    if position.seats > _ALL_IN_VIEW and position.frames_played:
        seat = leaders(position)[0]
        text = _("In the lead: {name}, {total}")
        remarks.append(text.format(name=game.name(seat), total=position.sheets[seat].total))
    if seed is not None:
        remarks.append(_("Seeded dice ({seed})").format(seed=seed))
    elif game.seeded:
        remarks.append(_("Seeded dice"))
    if setup.real_dice:
        remarks.append(_("Real dice"))
    if setup.stakes:
        payout, amount = terms.payout_name(setup.stakes.kind), terms.chip_count(setup.stakes.amount)
        remarks.append(_("{payout}; stake: {chips}").format(payout=payout, chips=amount))
    if departures := terms.house_rules(setup.rules):
        remarks.append(departures)
    return remarks
