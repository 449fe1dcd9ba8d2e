"""Binds the dice table to the live game: throws, slides, celebrations and their sounds."""

from PySide6.QtCore import QObject

from khuligan_gui.control.sitting import Sitting
from khuligan_gui.core.dice import DICE
from khuligan_gui.core.history import Step
from khuligan_gui.core.moves import Choice, Declare, Keep, Throw, ThrowAll
from khuligan_gui.core.position import Position
from khuligan_gui.i18n import _
from khuligan_gui.scene.motion import PACE
from khuligan_gui.scene.spread import Spread, before_throw, spread_of
from khuligan_gui.scene.table import SLIDE_SECONDS, Table
from khuligan_gui.scene.tumble import Impact
from khuligan_gui.scene.view import TableView
from khuligan_gui.ui.mixer import Cue
from khuligan_gui.ui.sound import Sound
from khuligan_gui.ui.theme import seat_colour_on_felt
from khuligan_gui.wording import turn


def mark_choice(table: Table, position: Position, choice: Choice | None) -> None:
    """Star the dice that a choice would keep, or the cup."""
    faces = choice.dice if isinstance(choice, Keep) else ()
    if isinstance(choice, Declare):
        declared = position.frame.declare(choice.sector, position.rules)
        every = position.frame.dice
        faces = every if declared.is_hooligan else tuple(f for f in every if f == choice.sector)
    table.hint(faces, cup=isinstance(choice, ThrowAll))


class Stage(QObject):
    def __init__(self, sitting: Sitting, view: TableView, sound: Sound) -> None:
        super().__init__(view)
        self._sitting, self._view, self._table, self._sound = sitting, view, view.table, sound
        self._laid: Spread | None = None
        self._game_id = ""
        sitting.shown.thrown.connect(self._throw)
        sitting.shown.stepped.connect(self._celebrate)
        view.table.rested.connect(sitting.controller.catch_up)
        view.table.planned.connect(self._clatter)
        view.felt_clicked.connect(sitting.controller.catch_up)
        view.cup_clicked.connect(sitting.hand.throw)
        view.die_clicked.connect(sitting.hand.touch)

    @property
    def pace(self) -> float:
        return PACE[self._sitting.preferences.speed]

    def refresh(self) -> None:
        sitting, table = self._sitting, self._table
        game, hand, hint = sitting.shown.game, sitting.hand, sitting.coach.hint
        position = game.position
        if sitting.shown.rolling:
            return
        if table.throwing.is_running:
            self._sound.hush()
        spread = spread_of(game)
        # The last frame's dice stay in view until the first new face is entered.
        if hand.awaits_faces and (hand.entered or position.frame.throws or not spread.loose):
            spread = before_throw(game)._replace(loose=hand.entered, awaited=position.dice_to_throw)
        if spread != self._laid or game.id != self._game_id:
            self._lay(spread, is_same_game=game.id == self._game_id)
            self._laid, self._game_id = spread, game.id
        is_choosing = game.human_to_move and bool(position.choices) and not hand.awaits_faces
        mark_choice(table, position, hint.options[0].choice if hint and is_choosing else None)
        self._view.offer(dice=is_choosing, cup=game.human_to_move and position.can_throw)

    def _lay(self, spread: Spread, is_same_game: bool) -> None:
        pace = self.pace if is_same_game else 0
        self._table.celebrating.skip()
        if self._table.lay(spread, seat_colour_on_felt(spread.seat), pace) and is_same_game:
            self._sound.play(Cue("set", SLIDE_SECONDS * pace * 0.9))

    def _throw(self, step: Step) -> None:
        assert isinstance(step.move, Throw)
        staying, pace = before_throw(self._sitting.shown.game), self.pace
        self._laid, self._game_id = None, self._sitting.shown.game.id
        self._table.hint((), cup=False)
        self._table.throw(step.move.dice, staying, seat_colour_on_felt(staying.seat), pace)
        if not pace:
            # With no motion, a short clatter still tells the ear that dice were thrown.
            self._sound.play(*(Cue("clack", 0.045 * n, 0.7) for n in range(len(step.move.dice))))
            self._sitting.controller.catch_up()
            return
        shakes = range(round(5 * pace))
        self._sound.play(*(Cue("rattle", 0.05 * pace + 0.06 * n, 0.8) for n in shakes))

    def _clatter(self, impacts: list[Impact]) -> None:
        # The old dice are in the cup by now, so taking their buttons away repaints only felt.
        self._view.offer(dice=False, cup=False)
        names = {True: "clack", False: "thud"}
        self._sound.play(*(Cue(names[i.is_hard], i.seconds * self.pace, i.force) for i in impacts))

    def _celebrate(self, step: Step) -> None:
        scored = step.scored
        frame = scored.frame if scored else step.after.frame
        if frame.is_hooligan:
            text, cue = _("Hooligan!"), "hooligan"
        elif frame.hits // DICE > step.before.frame.hits // DICE:
            text, cue = _("Five hits!"), "five"
        else:
            text, cue = "", ("score" if scored.points else "miss") if scored else ""
        if step.after.finished:
            text, cue = text or turn.headline(self._sitting.shown.game), "win"
        if cue:
            self._sound.play(Cue(cue, 0.3 * self.pace))
        if text:
            self._table.celebrate(text, 130 if step.after.finished else 44, self.pace)
