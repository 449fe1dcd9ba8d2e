"""The scene: it lays the dice out as a spread says, and plays throws and slides."""

import random
from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QObject, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsScene

from khuligan_gui.core.dice import Dice
from khuligan_gui.scene import celebration, geometry, tumble
from khuligan_gui.scene.celebration import Celebration
from khuligan_gui.scene.cup import POURS_AT, Cup
from khuligan_gui.scene.die import Die, Lies
from khuligan_gui.scene.geometry import CUP, FELT, Spot
from khuligan_gui.scene.lettering import Lettering
from khuligan_gui.scene.motion import Motion
from khuligan_gui.scene.pose import Pose, resting
from khuligan_gui.scene.spread import Spread

THROW_SECONDS = POURS_AT + tumble.SECONDS
SLIDE_SECONDS = 0.3
_GATHER_SECONDS = 0.18
_SLIDE = QEasingCurve(QEasingCurve.Type.InOutCubic)


def _is_on_the_field(spot: Spot) -> bool:
    return geometry.FIELD.contains(spot.x, spot.y)


class Table(QGraphicsScene):
    # The thrown dice have come to rest by themselves.
    rested = Signal()
    # The throw's Impacts, each in seconds from now at the normal pace.
    planned = Signal(list)

    def __init__(self, parent: QObject) -> None:
        super().__init__(FELT, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.dice: list[Die] = []
        self.cup, self.lettering, self.celebration = Cup(), Lettering(), Celebration()
        for item in (self.cup, self.lettering, self.celebration):
            self.addItem(item)
        # Only the look of a throw comes from here, never its result.
        self._chance = random.Random()
        self._slides: list[tuple[Die, Pose, Pose]] = []
        self._gathered: list[tuple[Die, Pose]] = []
        self._in_cup: Dice = ()
        self._tumbling: list[tuple[Die, tumble.Track]] = []
        self.throwing = Motion(self._show_throw, self)
        self.sliding = Motion(self._show_slides, self)
        self.celebrating = Motion(self.celebration.set_share, self)
        self.throwing.finished.connect(self.rested)

    def lay(self, spread: Spread, colour: QColor, pace: float) -> bool:
        """Dice that are on the table already slide to their places. True if any does."""
        self.throwing.skip()
        self._tumbling = []
        spare = self._place(spread, colour)
        for die in spare:
            self.removeItem(die)
        return self._slide(pace)

    def throw(self, faces: Dice, staying: Spread, colour: QColor, pace: float) -> None:
        self.throwing.skip()
        self.celebrating.skip()
        self._gathered = [(die, die.pose) for die in self._place(staying, colour)]
        self._slide(pace)
        self._in_cup, self._tumbling = faces, []
        self.throwing.play(THROW_SECONDS * pace)

    def celebrate(self, text: str, scraps: int, pace: float) -> None:
        self.celebration.begin(text, scraps, self._chance)
        self.celebrating.play(celebration.SECONDS * pace)

    def hint(self, faces: Sequence[int], cup: bool) -> None:
        wanted = list(faces)
        for die in sorted(self.dice, key=lambda die: die.lies is Lies.LOOSE):
            is_hinted = die.face in wanted
            if is_hinted:
                wanted.remove(die.face)
            if is_hinted != die.is_hinted:
                die.is_hinted = is_hinted
                die.update()
        if cup != self.cup.is_hinted:
            self.cup.is_hinted = cup
            self.cup.update()

    def _place(self, spread: Spread, colour: QColor) -> list[Die]:
        """Give each die of the spread its spot, and return the dice that are left over."""
        self.lettering.set_spread(spread)
        self.cup.setVisible(not spread.is_final)
        wanted = [(Lies.ASIDE, face) for face in spread.aside]
        wanted += [(Lies.BANKED, face) for face in spread.banked]
        wanted += [(Lies.LOOSE, face) for face in spread.loose]
        spare = self.dice
        found: list[Die | None] = [None] * len(wanted)
        # First the dice that can stay where they are, then those that must move.
        for must_stay in (True, False):
            for number, (lies, face) in enumerate(wanted):
                fits = (d for d in spare if d.face == face and (d.lies is lies or not must_stay))
                if found[number] is None and (die := next(fits, None)):
                    found[number] = die
                    spare.remove(die)
        self.dice = []
        lying = [die.spot for die in found if die and _is_on_the_field(die.spot)]
        for die, (lies, face) in zip(found, wanted, strict=True):
            spot = self._spot(die, lies, spread, lying)
            die = die or self._new_die(face, spot)
            die.lies, die.spot = lies, spot
            die.set_outline(colour if lies is Lies.ASIDE else None)
            if lies is Lies.LOOSE:
                die.home = spot
            self.dice.append(die)
        return spare

    def _spot(self, die: Die | None, lies: Lies, spread: Spread, lying: list[Spot]) -> Spot:
        number = sum(placed.lies is lies for placed in self.dice)
        if lies is not Lies.LOOSE:
            return (geometry.tray_spot if lies is Lies.ASIDE else geometry.bank_spot)(number)
        if spread.is_final:
            return geometry.tray_spot(len(spread.aside) + number)
        if spread.awaited:
            return geometry.row_spot(number, spread.awaited)
        if die and _is_on_the_field(die.spot):
            return die.spot
        home = die.home if die and _is_on_the_field(die.home) else None
        if home is None or not geometry.is_clear(home, lying):
            home = geometry.clear_spot(lying, self._chance)
        lying.append(home)
        return home

    def _new_die(self, face: int, spot: Spot) -> Die:
        die = Die(face, spot)
        self.addItem(die)
        return die

    def _slide(self, pace: float) -> bool:
        self._slides = [(die, die.pose, resting(die.face, die.spot)) for die in self.dice]
        moves = any(start[:4] != end[:4] for _die, start, end in self._slides)
        self.sliding.play(SLIDE_SECONDS * pace if moves else 0)
        return moves

    def _show_slides(self, share: float) -> None:
        along = _SLIDE.valueForProgress(share)
        for die, start, end in self._slides:
            if share == 1:
                die.set_pose(end)
            elif start[:2] != end[:2]:
                # It is carried, so it passes over the others.
                die.set_pose(start.towards(end, along)._replace(z=110 * along * (1 - along)))

    def _show_throw(self, share: float) -> None:
        seconds = share * THROW_SECONDS
        self.cup.set_time(seconds)
        gone = min(1, seconds / _GATHER_SECONDS)
        for die, start in self._gathered:
            in_cup = start._replace(x=CUP.x(), y=CUP.y() - 30, size=0.5)
            die.set_pose(start.towards(in_cup, gone * gone))
            if gone == 1:
                self.removeItem(die)
        if gone == 1:
            self._gathered = []
        # Planned while only the cup moves, where the time that it takes is not felt.
        if self._in_cup and seconds > _GATHER_SECONDS + 0.03:
            self._plan(seconds)
        for die, track in self._tumbling:
            pose = track.poses[-1] if share == 1 else track.at(seconds - POURS_AT)
            die.setVisible(pose is not None)
            if pose:
                die.set_pose(pose)

    def _plan(self, seconds: float) -> None:
        plan = tumble.plan(self._in_cup, self._chance)
        tracks = zip(self._in_cup, plan.tracks, strict=True)
        self._tumbling = [(self._new_die(face, track.rest), track) for face, track in tracks]
        self._in_cup = ()
        self.dice += [die for die, _track in self._tumbling]
        ahead = (hit._replace(seconds=POURS_AT + hit.seconds - seconds) for hit in plan.impacts)
        self.planned.emit([hit for hit in ahead if hit.seconds > 0])
