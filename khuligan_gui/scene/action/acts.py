"""What moves on the table: each act says where everything is at any moment."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import dist, pi, sin
from typing import NamedTuple

from khuligan_gui.scene.bodies import STANDING_CUP, Pose, between, eased
from khuligan_gui.scene.layout import Die, Lies


class Knock(NamedTuple):
    time: float
    name: str
    force: float


class Moment(NamedTuple):
    cup: Pose = STANDING_CUP
    dice: Sequence[Pose] = ()


class Act(ABC):
    """Its time is in seconds at the normal pace."""

    length = 0.0

    @abstractmethod
    def at(self, time: float) -> Moment: ...

    def sounds(self, since: float, until: float) -> list[Knock]:
        return []


HOP = 0.34


def hop(start: Pose, end: Pose, share: float) -> Pose:
    if share <= 0 or start == end:
        return start
    if share >= 1:
        return end
    pose = between(start, end, eased(share))
    height = min(2.1, 0.45 * dist(start[:2], end[:2]))
    return pose._replace(z=pose.z + height * sin(pi * share) ** 0.7)


class Laying(Act):
    """Dice hop to their places one after another; new ones drop in and others dwindle away."""

    def __init__(
        self, dice: Sequence[Die], sources: Sequence[Die | None], gone: Sequence[Pose], cup: Pose
    ) -> None:
        self._cup = cup
        self._hops = [(pose, pose._replace(size=0.0), -HOP / 2) for pose in gone]
        self._sounds: list[Knock] = []
        for die, source in zip(dice, sources, strict=True):
            start = source.pose if source else die.pose._replace(z=die.pose.z + 1, size=0.0)
            delay = min(0.25, 0.06 * len(self._sounds)) - (0 if source else HOP / 3)
            self._hops.append((start, die.pose, delay))
            if start != die.pose:
                name = "felt" if die.lies is Lies.LOOSE else "set"
                self._sounds.append(Knock(delay + HOP, name, 0.5 if source else 0.25))
        ends = [sound.time for sound in self._sounds]
        self.length = max([*ends, HOP if gone or cup != STANDING_CUP else 0])

    def at(self, time: float) -> Moment:
        dice = [hop(start, end, (time - delay) / HOP) for start, end, delay in self._hops]
        return Moment(between(self._cup, STANDING_CUP, eased(time / HOP)), dice)

    def places(self, time: float) -> dict[Pose, Pose]:
        """Where each die is, by where it is going."""
        return dict(
            zip((end for _start, end, _delay in self._hops), self.at(time).dice, strict=True)
        )

    def sounds(self, since: float, until: float) -> list[Knock]:
        return [sound for sound in self._sounds if since < sound.time <= until]


class Bow(Act):
    """One die swells for an instant, as it is counted."""

    length = 0.2

    def __init__(self, dice: Sequence[Pose], counted: Pose) -> None:
        self._dice, self._counted = dice, counted

    def at(self, time: float) -> Moment:
        rise, die = sin(pi * (time / self.length) ** 0.6), self._counted
        risen = die._replace(
            y=die.y + 0.05 * rise, z=die.z + 0.1 * rise, size=die.size * (1 + 0.16 * rise)
        )
        return Moment(STANDING_CUP, [risen if pose == die else pose for pose in self._dice])
