"""Who is at the table, and what can be done for each."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from khuligan_gui.control.hosting import Hosting
from khuligan_gui.core.game import Game
from khuligan_gui.core.modes import TOURNAMENT
from khuligan_gui.core.stakes import Payout
from khuligan_gui.i18n import _
from khuligan_gui.ui.people.person_card import PersonCard
from khuligan_gui.ui.screens.players.choosing import LatecomerCard, ReseatCard, StandInCard
from khuligan_gui.ui.screens.players.seats import SeatsView
from khuligan_gui.ui.screens.players.settling import SettlingCard
from khuligan_gui.ui.shell.prompts import Answer, ask
from khuligan_gui.ui.widgets.button import Button, Tone
from khuligan_gui.ui.widgets.measures import CENTRE
from khuligan_gui.ui.widgets.overlay import Overlay
from khuligan_gui.ui.widgets.panels import column, row
from khuligan_gui.ui.widgets.text import Text, heading
from khuligan_gui.wording import terms
from khuligan_gui.wording.names import named


class PlayersCard(Overlay):
    """Every button keeps its place; one that cannot be used for the chosen seat says why."""

    def __init__(
        self, over: QWidget, hosting: Hosting, begin: Callable[[Game], object], seat: int
    ) -> None:
        super().__init__(over, ems=52)
        self._hosting, self._begin = hosting, begin
        self.seats, self.chosen = (
            SeatsView(hosting.shown),
            Text(scale=1.15, bold=True, align=CENTRE),
        )
        acts = {"change": self._change, "reseat": self._reseat, "settle": self._settle}
        if hosting.game.position.finished:
            acts = {"start": self._start_rematch, **acts}
        else:
            acts |= {"stand_in": self._stand_in, "leave": self._leave, "join": self._join}
        if not hosting.is_open:
            may_leave = hosting.game.setup.kind == TOURNAMENT and "leave" in acts
            acts = {key: acts[key] for key in ("change", "leave" if may_leave else "settle")}
        self.buttons = {key: Button(act=act, height=3.4) for key, act in acts.items()}
        for button in self.buttons.values():
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        pairs = zip(*[iter(self.buttons.values())] * 2, strict=True)
        self.card.add(
            row((heading(_("At the table"), 1.5), 1), Button(_("Back to the game"), self.dismiss)),
            (self.seats, 1),
            self.chosen,
            column(*(row((left, 1), (right, 1)) for left, right in pairs)),
        )
        self.seats.refresh()
        self.seats.move_to(seat)
        self.seats.moved.connect(self._offer)
        hosting.shown.changed.connect(self._refresh)
        self._offer()
        self.open(self.seats)
        self.seats.scrollTo(self.seats.currentIndex())

    def _refresh(self) -> None:
        if not self.isHidden():
            self.seats.refresh()
            self._offer()

    def _offer(self) -> None:
        seat = self.seats.seat
        self.chosen.setText(f"{named(self._hosting.game, seat)} · {self.seats.standing(seat)}")
        offers = self._offers(seat)
        for key, button in self.buttons.items():
            title, note, why_not = offers[key]
            if why_not and button.hasFocus():
                self.seats.setFocus()
            button.label(title, why_not or note)
            button.setEnabled(not why_not)
            button.mark(Tone.MAIN if key == "start" else Tone.PLAIN)

    def _offers(self, seat: int) -> dict[str, tuple[str, str, str]]:
        """A title, a note, and the reason if it cannot be done."""
        hosting = self._hosting
        position, player = hosting.game.position, hosting.game.setup.players[seat]
        is_bot = _("this is a bot") if player.bot else ""
        has_left = _("out of the game") if seat in position.left else ""
        is_alone = "" if position.at_table[1:] else _("nobody else is at the table")
        is_early = _("after the opening round") if position.in_opening else ""
        debts = hosting.debts(seat)
        owed = sum(d.chips if d.receiver.id == player.person else -d.chips for d in debts)
        balance = _("to collect: {chips}") if owed > 0 else _("to pay: {chips}")
        return {
            "start": (_("Starts the rematch"), _("with no opening round"), has_left or is_alone),
            "change": (_("Name and portrait"), "", is_bot),
            "reseat": (
                _("Someone else sits here"),
                _("and takes over the scores"),
                is_bot or has_left,
            ),
            "settle": (
                _("Settle up"),
                balance.format(chips=terms.chip_count(abs(owed))),
                is_bot or ("" if debts else _("nothing is owed so far")),
            ),
            "stand_in": (
                _("Take the seat back") if player.stand_in else _("Have a bot finish"),
                "" if player.stand_in else _("the result stays this player’s"),
                is_bot or has_left,
            ),
            "leave": (
                _("Leave the game"),
                _("the scores stay on the sheet"),
                has_left or is_alone or is_early,
            ),
            "join": (
                _("Seat a latecomer"),
                _("who plays the missed frames in a row"),
                hosting.why_not_join,
            ),
        }

    def _change(self) -> None:
        if someone := self._hosting.person(self.seats.seat):
            PersonCard(self, someone, partial(self._hosting.change, self.seats.seat))

    def _reseat(self) -> None:
        ReseatCard(self, self._hosting, self.seats.seat, self._refresh)

    def _settle(self) -> None:
        SettlingCard(self, self._hosting, self.seats.seat, self._refresh)

    def _join(self) -> None:
        LatecomerCard(self, self._hosting, self.dismiss)

    def _stand_in(self) -> None:
        if self._hosting.game.setup.players[seat := self.seats.seat].stand_in:
            self._hosting.stand_in(seat, None)
            self.dismiss()
        else:
            StandInCard(self, self._hosting, seat, self._see_off)

    def _leave(self) -> None:
        seat, stakes = self.seats.seat, self._hosting.game.setup.stakes

        def leave() -> None:
            self._hosting.leave(seat)
            self._see_off()

        text = _("{name} leaves the game, with no place in it and no way back in.")
        text = text.format(name=named(self._hosting.game, seat))
        if stakes and stakes.kind is Payout.POT:
            text += " " + _("The stake stays in the pot.")
        ask(self, text, Answer(_("Leave the game"), leave, True))

    def _see_off(self) -> None:
        """Whoever is going home may have chips to pay or collect."""
        if self._hosting.debts(self.seats.seat):
            SettlingCard(self, self._hosting, self.seats.seat, lambda: None).dismissed.connect(
                self.dismiss
            )
        else:
            self.dismiss()

    def _start_rematch(self) -> None:
        self.dismiss()
        self._begin(self._hosting.rematch_from(self.seats.seat))
