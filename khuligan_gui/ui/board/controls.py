"""The row of buttons under the table: for a turn, for the tutor's question, or for the ending."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from khuligan_gui.control.sitting import Sitting
from khuligan_gui.core.dice import SECTORS, Sector
from khuligan_gui.core.moves import Declare, ThrowAll
from khuligan_gui.i18n import _
from khuligan_gui.ui.commands import Commands
from khuligan_gui.ui.parts.card import row
from khuligan_gui.ui.parts.measures import plain_tip
from khuligan_gui.ui.parts.pill import Pill, Tone
from khuligan_gui.wording import terms, turn

_HEIGHT = 3.7


def wide_row(*shares: tuple[Pill, int]) -> QWidget:
    panel = row(*(button for button, _share in shares), gap=0.35)
    for number, (button, share) in enumerate(shares):
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        panel.box.setStretch(number, share)
    return panel


class Controls(QStackedWidget):
    def __init__(self, sitting: Sitting, commands: Commands) -> None:
        super().__init__()
        self._sitting = sitting
        self.sectors = {sector: Pill(1.45, _HEIGHT) for sector in SECTORS}
        self.throw = Pill(1.15, _HEIGHT)
        self.think_again, self.play_anyway = Pill(1.1, _HEIGHT, Tone.MAIN), Pill(1.1, _HEIGHT)
        self.review, self.evening, self.new_game = (Pill(1, _HEIGHT) for _button in range(3))
        self.rematch = Pill(1.15, _HEIGHT, Tone.MAIN)
        self._turn = wide_row(*((button, 10) for button in self.sectors.values()), (self.throw, 39))
        self._tutor = wide_row((self.play_anyway, 1), (self.think_again, 1))
        # Rematch is not where Throw was, so that one click too many cannot skip the ending.
        self._ending = wide_row(
            (self.rematch, 4), (self.review, 3), (self.evening, 3), (self.new_game, 4)
        )
        for page in (self._turn, self._tutor, self._ending):
            self.addWidget(page)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for sector, button in self.sectors.items():
            button.clicked.connect(partial(self._press, sector))
        self.throw.clicked.connect(sitting.hand.throw)
        for button, act in (
            (self.think_again, sitting.coach.think_again),
            (self.play_anyway, sitting.coach.play_anyway),
            (self.rematch, commands.rematch),
            (self.review, commands.review),
            (self.evening, commands.evening),
            (self.new_game, commands.new_game),
        ):
            # These appear under the pointer, where the second half of a double click would land.
            button.clicked.connect(lambda _checked=False, act=act: sitting.hand.once_settled(act))

    def refresh(self) -> None:
        sitting = self._sitting
        if sitting.shown.position.finished:
            self.rematch.label(_("Rematch"), _("Enter"))
            self.review.label(_("Review"))
            self.evening.label(_("Evening totals"))
            self.new_game.label(_("New game…"))
            self.setCurrentWidget(self._ending)
        elif sitting.coach.doubt:
            self.think_again.label(_("Think again"), _("Enter"))
            self.play_anyway.label(_("Play anyway"), _("the same key again"))
            self.setCurrentWidget(self._tutor)
        else:
            refresh = self._refresh_face if sitting.hand.awaits_faces else self._refresh_sector
            for sector, button in self.sectors.items():
                refresh(sector, button)
            self._refresh_throw()
            self.setCurrentWidget(self._turn)

    def _press(self, sector: Sector, _checked: bool = False) -> None:
        hand = self._sitting.hand
        if hand.awaits_faces and sector is Sector.X:
            hand.erase()
        else:
            hand.press(sector)

    def _refresh_sector(self, sector: Sector, button: Pill) -> None:
        shown, hint = self._sitting.shown, self._sitting.coach.hint
        position, name = shown.position, terms.sector_name(sector)
        is_offered = sector in position.declarable and not shown.rolling
        if is_offered:
            declared = position.frame.declare(sector, position.rules)
            words = terms.holding(declared, position.rules)
            button.label(
                sector.label, terms.reckoning(declared, position.rules), f"{name}, {words}"
            )
        else:
            button.label(sector.label, spoken=name)
        is_played = position.sheets[position.seat].score(sector) is not None
        tone = Tone.SPENT if is_played else Tone.PLAIN
        if is_offered and declared.is_hooligan:
            tone = Tone.MAIN
        is_best = bool(hint and hint.options[0].choice == Declare(sector))
        button.mark(Tone.CHOSEN if position.frame.sector is sector else tone, is_best)
        button.setToolTip(plain_tip(button.accessibleName()))
        button.setEnabled(is_offered and shown.game.human_to_move)

    def _refresh_face(self, sector: Sector, button: Pill) -> None:
        hand, position = self._sitting.hand, self._sitting.shown.position
        if sector is Sector.X:
            button.label("←", _("erase"), _("Erase the last face"))
            button.setEnabled(bool(hand.entered or position.choices))
        else:
            button.label(sector.label, spoken=_("Face {face}").format(face=sector.label))
            button.setEnabled(len(hand.entered) < position.dice_to_throw)
        button.setToolTip("")
        button.mark(Tone.PLAIN)

    def _refresh_throw(self) -> None:
        shown, hand, hint = self._sitting.shown, self._sitting.hand, self._sitting.coach.hint
        position, button = shown.position, self.throw
        tone, is_enabled = Tone.PLAIN, True
        if shown.rolling:
            button.label(_("Skip"), _("Space"))
        elif shown.game.bot_to_move:
            button.label(_("Hurry"), _("Space"))
            is_enabled = not self._sitting.bots.paused
        elif hand.awaits_faces:
            button.label(_("Confirm"), _("Enter"))
            is_enabled = len(hand.entered) == position.dice_to_throw
            tone = Tone.MAIN if is_enabled else Tone.PLAIN
        elif position.declarable:
            label, is_enabled = turn.throw_label(position), position.can_throw
            note = _("declare later") if is_enabled else _("then throw again")
            button.label(label, note, f"{label}, {note}")
        elif shown.game.setup.real_dice:
            button.label(_("Enter the throw"), _("Enter"))
            tone = Tone.MAIN
        else:
            button.label(turn.throw_label(position), _("Space"))
            tone = Tone.MAIN
        button.setEnabled(is_enabled)
        is_best = bool(hint and hint.options[0].choice == ThrowAll())
        button.mark(tone, is_best and not position.frame.aside and not hand.awaits_faces)
