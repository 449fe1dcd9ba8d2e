"""Stages the end of a game: the finale, its sound, and the paying of the chips."""

from itertools import product
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QRect
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.shown import ShownGame
from khuligan_gui.core.stakes import Payout
from khuligan_gui.core.standings import winners
from khuligan_gui.i18n import _
from khuligan_gui.ui.audio.mixer import Cue
from khuligan_gui.ui.audio.sound import Sound
from khuligan_gui.ui.board.plaques import Plaques
from khuligan_gui.ui.board.pot import Payment, Pot

if TYPE_CHECKING:
    from khuligan_gui.ui.board.finale import Finale


class Ending(QObject):
    def __init__(self, board: QWidget, shown: ShownGame, plaques: Plaques, sound: Sound) -> None:
        super().__init__(board)
        self._board, self._shown, self._plaques, self._sound = board, shown, plaques, sound
        self.pot, self.payment = Pot(board), Payment(board)
        self.finale: Finale | None = None
        # A record that was set; and how the match or tournament stands, which comes first.
        self.news = self.standing = ""
        # A lone player's totals in other games of this kind.
        self.earlier: list[int] = []
        self._room = QRect()

    @property
    def is_lost(self) -> bool:
        """People played, and only bots won; or a lone player fell short of their average."""
        game = self._shown.game
        if self.earlier and game.position.seats == 1:
            return game.position.totals[0] < round(sum(self.earlier) / len(self.earlier))
        won = [game.setup.players[seat].bot for seat in winners(game.position)]
        return all(won) and not all(player.bot for player in game.setup.players)

    def refresh(self, has_finale: bool) -> None:
        if not self._shown.position.finished:
            self.payment.motion.cancel()
            self.payment.stop()
            self._plaques.are_chips_paid = True
        self._fill_pot()
        if has_finale and self.finale is None:
            from khuligan_gui.ui.board.finale import Finale

            self.finale = Finale(self._shown)
            self.finale.setParent(self._board)
            self.finale.podium.picked.connect(self._plaques.picked)
        if self.finale:
            self.finale.setVisible(has_finale)
            if has_finale:
                self.finale.refresh(self.standing or self.news, self.earlier, self._room)

    def place(self, room: QRect, pot: QRect) -> None:
        self._room = room
        self.pot.setGeometry(pot)
        if self.finale and not self.finale.isHidden() and self._shown.position.finished:
            self.finale.refresh(self.standing or self.news, self.earlier, room)

    def celebrate(self, pace: float) -> None:
        self._sound.play(Cue("lose" if self.is_lost else "record" if self.news else "win"))
        if self.finale:
            self.finale.podium.rise(pace)
        if not (payouts := self._shown.game.payouts) or not any(payouts):
            return
        self._sound.play(Cue("chips", 0.7 * pace), Cue("chips", 1.3 * pace))
        self._plaques.are_chips_paid = False
        self._plaques.refresh()
        self._fill_pot()
        payers = [self.pot.geometry().center()] if self.pot.count else self._spots(payouts, -1)
        self.payment.pay(list(product(payers, self._spots(payouts, 1))), pace, self._paid)

    def _spots(self, payouts: tuple[int, ...], sign: int) -> list[QPoint]:
        seats = (seat for seat, chips in enumerate(payouts) if chips * sign > 0)
        return [spot for seat in seats if (spot := self._plaques.centre_of(seat, self._board))]

    def _paid(self) -> None:
        self._plaques.are_chips_paid = True
        self._plaques.refresh()
        self._fill_pot()

    def _fill_pot(self) -> None:
        stakes, position = self._shown.game.setup.stakes, self._shown.position
        is_paid = position.finished and self._plaques.are_chips_paid
        has_pot = stakes and stakes.kind is Payout.POT and not is_paid and self.pot.width()
        count = stakes.amount * position.seats if stakes and has_pot else 0
        self.pot.fill(count, _("Pot: {chips}").format(chips=count))
