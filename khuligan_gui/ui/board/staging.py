"""Stages each move: the throw, and then the score, counted out and written down."""

from functools import partial

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.shown import ShownGame
from khuligan_gui.control.turn import Phase, Turn
from khuligan_gui.core.chase import deciding_die
from khuligan_gui.core.dice import DICE, Sector
from khuligan_gui.core.frame import Frame
from khuligan_gui.core.history import Step
from khuligan_gui.core.moves import Correct, Throw, ThrowAll
from khuligan_gui.core.position import Scored
from khuligan_gui.i18n import _, ngettext
from khuligan_gui.scene.tray import TrayView
from khuligan_gui.ui.audio.mixer import Cue
from khuligan_gui.ui.audio.sound import Sound
from khuligan_gui.ui.board import spreads
from khuligan_gui.ui.board.cheer import Cheer
from khuligan_gui.ui.board.flight import Flight
from khuligan_gui.ui.board.plaques import Plaques
from khuligan_gui.ui.board.sheet_view import SheetView
from khuligan_gui.ui.widgets.motion import Motion, Show, at_once, pause
from khuligan_gui.wording import terms
from khuligan_gui.wording.numbers import signed

# Nobody holds a bot's cup, so its throws need less time.
_BOT_PACE = 0.8


class Staging(QObject):
    """It ends each beat by telling the ShownGame. If that catches up first, all is dropped."""

    def __init__(
        self,
        board: QWidget,
        shown: ShownGame,
        views: tuple[TrayView, SheetView, Plaques],
        sound: Sound,
        preferences: Preferences,
    ) -> None:
        super().__init__(board)
        self._board, self._shown, self._sound, self._preferences = board, shown, sound, preferences
        self._tray, self._sheet, self._plaques = views
        self.cheer, self.flight, self.counting = Cheer(board), Flight(board), Motion(self)
        self._game_id = ""
        self._cheered: Step | None = None
        shown.rolled.connect(self._pour)
        shown.counted.connect(self._count)
        shown.stepped.connect(self._after)
        shown.jumped.connect(self.cheer.stop)
        self._tray.rested.connect(shown.land)
        self._tray.sounded.connect(self._contact)

    @property
    def pace(self) -> float:
        return self._preferences.pace_for(self._shown.is_brisk) if self._board.isVisible() else 0

    def show_turn(self, turn: Turn) -> None:
        tray, position = self._tray, turn.game.position
        if turn.phase is not Phase.COUNTING:
            tray.set_caption(*spreads.caption_of(turn))
        tray.mark(spreads.hinted_dice(position, turn.hinted), turn.hinted == ThrowAll())
        if turn.is_staged:
            return
        self._stop_counting()
        if turn.phase is Phase.SHAKING:
            self.cheer.stop()
            tray.shake(spreads.staying(position), position.dice_to_throw, self.pace)
            return
        is_live = turn.game.id == self._game_id and turn.phase is not Phase.WATCH
        self._game_id = turn.game.id
        tray.lay(spreads.spread_of(turn), self.pace * is_live)

    def _contact(self, name: str, force: float) -> None:
        self._sound.play(Cue(name, gain=force))

    def _pour(self, step: Step) -> None:
        assert isinstance(step.move, Throw)
        dice, deciding = step.move.dice, deciding_die(step)
        pace = self.pace * (_BOT_PACE if self._shown.game.bot_to_move and deciding is None else 1)
        self.cheer.stop()
        if not pace:
            # With no motion, a short clatter still tells the ear that dice were thrown.
            self._sound.play(*(Cue("clack", 0.045 * n, 0.7) for n in range(len(dice))))
        elif deciding is not None:
            self._sound.play(Cue("suspense"))
        self._tray.pour(dice, spreads.staying(step.before), pace, deciding)

    def _count(self, step: Step) -> None:
        scored, pace = step.scored, self.pace
        assert scored
        if not pace:
            self._shown.catch_up()
            return
        seat, sector, points, frame = scored
        before = step.before.sheets[seat].total
        beats = self._count_hits(step, scored) if frame.throws else []
        if points and frame.throws and (cell := self._sheet.centre_of(seat, sector, self._board)):
            start = self._tray.mapTo(self._board, self._sum_place())
            colour = self._shown.likenesses[seat].colour
            beats.append((0.42, partial(self.flight.show_at, signed(points), colour, start, cell)))
        beats += [
            at_once(partial(self._sound.play, Cue("pen"))),
            (0.28, partial(self._sheet.write, scored)),
            (
                0.4 if points else 0.1,
                lambda share: self._roll(seat, before + round(points * share)),
            ),
            pause(0.2),
            at_once(self._shown.catch_up),
        ]
        self.counting.play(beats, pace)

    def _count_hits(self, step: Step, scored: Scored) -> list[tuple[float, Show]]:
        frame, rules = scored.frame, step.before.rules
        self._tray.lay(spreads.of_frame(frame), self.pace)
        hits = DICE if frame.is_hooligan else frame.hits

        def light(count: int) -> None:
            self._tray.light(count)
            # The count has not begun: a nought here would look like the score.
            is_awaited = hits and not count and scored.sector is not Sector.X
            big = (
                f"{scored.sector.label} × …"
                if is_awaited
                else spreads.reckoning(frame, rules, count)
            )
            self._tray.set_caption(big, terms.declared(scored.sector))
            if count:
                self._sound.play(Cue("hit", step=count - 1))

        beats = [at_once(partial(light, 0)), pause(0.4)]
        for count in range(1, hits + 1):
            is_quick = hits > DICE or scored.sector is Sector.X
            beats += [at_once(partial(light, count)), pause(0.11 if is_quick else 0.19)]
        seconds = _cheer_for(step, frame)[2]
        return [*beats, at_once(partial(self._react, step, frame)), pause(seconds or 0.15)]

    def _sum_place(self) -> QPoint:
        rack = self._tray.rack_rect()
        return QPoint(rack.center().x() + rack.width() // 4, rack.center().y())

    def _roll(self, seat: int, total: int) -> None:
        self._sheet.roll_total(seat, total)
        self._plaques.roll_total(seat, total)

    def _react(self, step: Step, frame: Frame) -> None:
        self._cheered = step
        text, cue, seconds = _cheer_for(step, frame)
        if step.scored:
            self._plaques.react(step.scored)
        if text:
            felt = self._tray.felt_rect().translated(self._tray.pos())
            self.cheer.burst(text, felt, seconds, self.pace)
        if cue:
            self._sound.play(Cue(cue))

    def _after(self, step: Step) -> None:
        """For what was not counted out: five hits in mid-frame, or any score with no motion."""
        scored = step.scored
        if step == self._cheered:
            return
        if scored is None:
            if step.after.frame.banked > step.before.frame.banked:
                self._react(step, step.after.frame)
            elif isinstance(step.move, Correct):
                self._sound.play(Cue("pen"))
        elif not self.pace:
            self._sound.play(Cue(_cheer_for(step, scored.frame)[1] or "pen"))

    def _stop_counting(self) -> None:
        self.counting.cancel()
        self.flight.hide()
        self._tray.light(0)
        self._sheet.stop_writing()


def _cheer_for(step: Step, frame: Frame) -> tuple[str, str, float]:
    """The words, the sound and the seconds. They grow with rarity: fifteen 6s are not five."""
    if frame.is_hooligan:
        return _("Hooligan!"), "hooligan", 1.3 if frame.throws == 1 else 0.9
    is_new_five = frame.hits // DICE > step.before.frame.hits // DICE
    if is_new_five or (frame.over and frame.hits > DICE):
        many = ngettext("{count} hit!", "{count} hits!", frame.hits).format(count=frame.hits)
        return _("Five hits!") if frame.hits == DICE else many, "five", 0.2 + frame.hits * 0.12
    return "", "miss" if frame.throws and not frame.hits else "", 0
