"""Knows what lies on the table, and plays the acts that change it."""

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from khuligan_gui.core.dice import Dice
from khuligan_gui.scene.action.acts import Act, Bow, Laying, Moment
from khuligan_gui.scene.bodies import STANDING_CUP, Pose
from khuligan_gui.scene.layout import Die, Lies, Spread, arranged

if TYPE_CHECKING:
    from khuligan_gui.scene.action.throwing import Throwing


class Director(QObject):
    """`dice` are where they will come to rest; `moment` is what is seen now.

    No timer runs between acts. `pace` multiplies an act's time, and at 0 it ends at once.
    """

    # The moment before this one.
    moved = Signal(object)
    # The spread changed, or an act ended.
    changed = Signal()
    rested = Signal()
    sounded = Signal(str, float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.spread = Spread()
        self.dice: list[Die] = []
        # What each die became when the spread last changed.
        self.successors: dict[Die, Die] = {}
        self.moment = Moment()
        self._act: Act | None = None
        self._throw: Throwing | None = None
        self._time = self._pace = 0.0
        self._watch = QElapsedTimer()
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def is_moving(self) -> bool:
        return self._act is not None

    @property
    def is_throwing(self) -> bool:
        return self._throw is not None

    @property
    def hits(self) -> list[Die]:
        """The dice of the rack and then of the bank, in the order of counting."""
        hits = [die for die in self.dice if die.lies is not Lies.LOOSE]
        return sorted(
            hits, key=lambda die: (die.lies is Lies.BANKED, -round(die.pose.y, 1), die.pose.x)
        )

    def lay(self, spread: Spread, pace: float) -> None:
        if spread == self.spread and not self._throw:
            return
        laying, _gone = self._arrange(spread, clears=True)
        self._throw = None
        self._play(laying, pace)

    def shake(self, staying: Spread, count: int, pace: float) -> None:
        if not pace:
            self.lay(staying, 0)
        elif not self._is_shaking(staying, count):
            self._play(self._scoop(staying, count), pace)

    def pour(self, dice: Dice, staying: Spread, pace: float, linger: int | None) -> None:
        throw = self._is_shaking(staying, len(dice))
        if not throw:
            throw, self._time = self._scoop(staying, len(dice)), 0.0
        lying = [die.pose for die in self.dice if die.lies is Lies.LOOSE]
        self.dice += throw.release(self._time, dice, linger, lying)
        self.spread = staying._replace(loose=staying.loose + dice)
        self._play(throw, pace, self._time)

    def bow(self, die: Die) -> None:
        """At the pace of the act before it, and only if nothing else is under way."""
        if not self._act or isinstance(self._act, Bow):
            self._play(Bow([each.pose for each in self.dice], die.pose), self._pace)

    def skip(self) -> None:
        if self._act:
            has_landed = self._throw is not None and self._act.length < inf
            self._act = self._throw = None
            self._timer.stop()
            self._show(Moment(STANDING_CUP, [die.pose for die in self.dice]))
            self.changed.emit()
            if has_landed:
                self.rested.emit()

    def advance(self, seconds: float) -> None:
        act = self._act
        if not act:
            return
        since, self._time = self._time, self._time + seconds / self._pace
        # Of several like blows in one frame, only the hardest can be heard.
        due = sorted(act.sounds(since, self._time), key=lambda sound: sound.force)
        for name, force in {sound.name: sound.force for sound in due}.items():
            self.sounded.emit(name, force)
        if self._time >= act.length:
            self.skip()
        else:
            self._show(act.at(self._time))

    def _tick(self) -> None:
        self.advance(self._watch.restart() / 1000)

    def _is_shaking(self, staying: Spread, count: int) -> "Throwing | None":
        throw = self._throw
        fits = throw and throw.length == inf and (throw.count, self.spread) == (count, staying)
        return throw if fits else None

    def _scoop(self, staying: Spread, count: int) -> "Throwing":
        # Imported here: the first screen has no need of it.
        from khuligan_gui.scene.action.throwing import Throwing

        laying, gone = self._arrange(staying, clears=False)
        self._throw = Throwing(laying, gone, count, self.moment.cup)
        return self._throw

    def _arrange(self, spread: Spread, *, clears: bool) -> tuple[Laying, Sequence[Pose]]:
        """The act that lays out a spread, and the dice that have no place in it."""
        # Dice that are still in the air lie nowhere yet.
        old = [die for die in self.dice if not self._throw or die.pose in self.moment.dice]
        dice, sources = arranged(spread, old)
        self.successors = {was: die for was, die in zip(sources, dice, strict=True) if was}
        gone = [die.pose for die in old if die not in sources]
        if isinstance(self._act, Laying):
            # A die in mid-hop goes on from where it is.
            now = self._act.places(self._time)
            gone = [now.get(pose, pose) for pose in gone]
            sources = [die and die._replace(pose=now.get(die.pose, die.pose)) for die in sources]
        self.spread, self.dice = spread, dice
        return Laying(dice, sources, gone if clears else (), self.moment.cup), gone

    def _play(self, act: Act, pace: float, time: float = 0.0) -> None:
        self._act, self._time, self._pace = act, time, pace
        if not pace or not act.length:
            self.skip()
            return
        self._show(act.at(time))
        self.changed.emit()
        self._watch.start()
        self._timer.start()

    def _show(self, moment: Moment) -> None:
        old, self.moment = self.moment, moment
        self.moved.emit(old)
