"""A throw: the dice are scooped, the cup shakes for as long as it is held, and then it pours."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from math import dist, inf
from random import Random

from khuligan_gui.core.dice import FACES, Dice
from khuligan_gui.scene.action.acts import Act, Knock, Laying, Moment
from khuligan_gui.scene.action.takes import (
    FRAME_RATE,
    Take,
    Track,
    pose_at,
    pour_count,
    pour_take,
    shake_take,
)
from khuligan_gui.scene.bodies import (
    STANDING_CUP,
    Pose,
    Turn,
    after,
    between,
    eased,
    placed,
    relabelling,
    top_face,
    undone,
    within,
)
from khuligan_gui.scene.layout import Die, Lies

SCOOP = 0.3
_SHORTEST_SHAKE = 0.4
# Dice that were not on the table have lain here in the cup, behind its near side.
_UNSEEN = (0.25, 0.1, -0.9)
# How long one take melts into the next.
_MELT = 0.12
# The takes are played a little fast, and a deciding die's last tumble slowly.
_BRISK = 1.12
_SLOW = 0.3
_TUMBLE = 0.36

# Only the look of a throw is left to this chance: its result is known before it starts.
_chance = Random()
_lately: deque[tuple[int, int]] = deque(maxlen=12)


def relabelled(take: Take, faces: Sequence[int]) -> Take:
    """The same throw, of dice that were turned beforehand so as to end with `faces` on top."""
    dice = []
    for track, face in zip(take.dice, faces, strict=True):
        first = relabelling(track[-1].turn, face, _chance.randrange(4))
        dice.append(Track(len(track), partial(_turned, track, first)))
    return take._replace(dice=dice)


def _turned(track: Sequence[Pose], first: Turn, frame: int) -> Pose:
    x, y, z, turn, _size = track[frame]
    return Pose(x, y, z, after(turn, first))


def _chosen(count: int, lying: Sequence[Pose], *, lingers: bool) -> Take:
    numbers = range(max(1, pour_count(count) // 4) if lingers else pour_count(count))
    fresh = [number for number in numbers if (count, number) not in _lately] or list(numbers)
    _chance.shuffle(fresh)
    best = (-1.0, fresh[0])
    if lying:
        for number in fresh:
            ends = (track[-1] for track in pour_take(count, number).dice)
            best = max(best, (min(dist(a[:2], b[:2]) for a in ends for b in lying), number))
            if best[0] > 1.4:
                break
    _lately.append((count, best[1]))
    return pour_take(count, best[1])


def _carried(cup: Pose, die: Pose, to: Pose) -> Pose:
    """Where a die in the cup would be if the cup were somewhere else."""
    if cup == to:
        return die
    return Pose(*placed(to, within(cup, die)), after(after(to.turn, undone(cup.turn)), die.turn))


def _melted(old: Moment, new: Moment, share: float) -> Moment:
    cup = between(old.cup, new.cup, share)
    pairs = zip(old.dice, new.dice, strict=True)
    dice = [between(_carried(old.cup, a, cup), _carried(new.cup, b, cup), share) for a, b in pairs]
    return Moment(cup, dice)


def _moment(take: Take, time: float) -> Moment:
    return Moment(pose_at(take.cup, time), [pose_at(track, time) for track in take.dice])


def _scooped(start: Pose, end: Pose, cup: Pose, share: float) -> Pose:
    """On its way up from the table, over the cup's lip and down inside."""
    if share >= 1:
        return end
    share = max(0.0, share) ** 1.25
    rest = 1 - share
    marks = (start[:3], (start.x, min(start.y, 0.0), 4.2), placed(cup, (0, 0, 4.6)), end[:3])
    weights = (rest**3, 3 * rest * rest * share, 3 * rest * share * share, share**3)
    x, y, z = (sum(w * mark[at] for w, mark in zip(weights, marks, strict=True)) for at in range(3))
    return between(start, end, share)._replace(x=x, y=y, z=z)


class Throwing(Act):
    """Shakes without end, until `release` gives it its result."""

    length = inf

    def __init__(self, staying: Laying, scooped: Sequence[Pose], count: int, cup: Pose) -> None:
        self.count = count
        self._staying, self._cup = staying, cup
        self._scooped = sorted(scooped, key=lambda pose: (-pose.size, -pose.x))
        self._shake = relabelled(shake_take(count), _chance.sample(FACES, count))
        self._pour: Take | None = None
        self._released = self._slowed = inf

    def release(self, now: float, faces: Dice, linger: int | None, lying: list[Pose]) -> list[Die]:
        """Returns the dice as they will lie. Those at `lying` stay on the felt."""
        order = _chance.sample(range(self.count), self.count)
        order.sort(key=lambda number: number == linger)
        take = _chosen(self.count, lying, lingers=linger is not None)
        self._pour = take = relabelled(take, [faces[number] for number in order])
        self._released = max(now, _SHORTEST_SHAKE)
        if linger is not None:
            last = take.dice[-1]
            result = top_face(last[-1].turn)
            doubts = [at for at, pose in enumerate(last) if top_face(pose.turn) != result]
            self._slowed = max(0.5, max(doubts, default=0) / FRAME_RATE - 0.2)
        self.length = self._clock(take.length)
        ends = dict(zip(order, (track[-1] for track in take.dice), strict=True))
        return [Die(face, Lies.LOOSE, ends[number]) for number, face in enumerate(faces)]

    def _clock(self, played: float) -> float:
        """When the pour will have been played so far."""
        slow = min(_TUMBLE, max(0.0, played - self._slowed))
        return self._released + (played - slow) / _BRISK + slow / _SLOW

    def _played(self, time: float) -> float:
        time -= self._released
        slow = min(_TUMBLE / _SLOW, max(0.0, time - self._slowed / _BRISK))
        return (time - slow) * _BRISK + slow * _SLOW

    def _shaken(self, time: float) -> Moment:
        lap, into = divmod(time, self._shake.length)
        moment = _moment(self._shake, into)
        if lap and into < _MELT:
            ended = _moment(self._shake, self._shake.length)
            ended = Moment(moment.cup, [_carried(ended.cup, die, moment.cup) for die in ended.dice])
            return _melted(ended, moment, eased(into / _MELT))
        return moment

    def at(self, time: float) -> Moment:
        if self._pour and time >= self._released:
            moment = _moment(self._pour, self._played(time))
            if time < self._released + _MELT:
                share = eased((time - self._released) / _MELT)
                moment = _melted(self._shaken(time), moment, share)
        else:
            moment = self._shaken(time)
        if time < _SHORTEST_SHAKE:
            moment = self._scooping(moment, time)
        return Moment(moment.cup, [*self._staying.at(time).dice, *moment.dice])

    def _scooping(self, shaken: Moment, time: float) -> Moment:
        cup = between(self._cup, shaken.cup, eased(time / SCOOP))
        inside = [_carried(shaken.cup, die, cup) for die in shaken.dice]
        dice = []
        for number, start in enumerate(self._scooped):
            # Banked dice are more than the cup holds: they dwindle on the way.
            end = inside[number] if number < self.count else cup._replace(size=0.0)
            dice.append(_scooped(start, end, cup, (time - 0.02 * min(number, 4)) / SCOOP))
        if cup != STANDING_CUP and (fresh := inside[len(self._scooped) :]):
            x, y, z = placed(cup, _UNSEEN)
            dice += [between(Pose(x, y, z, die.turn), die, eased(time / SCOOP)) for die in fresh]
        return Moment(cup, dice)

    def sounds(self, since: float, until: float) -> list[Knock]:
        heard = [Knock(until, "scoop", 0.7)] if self._scooped and since == 0 else []
        start, end = max(since, SCOOP * 0.8 * bool(self._scooped)), min(until, self._released)
        for lap in {since // self._shake.length, until // self._shake.length}:
            lapse = lap * self._shake.length
            heard += [each for each in self._shake.sounds if start < each.time + lapse <= end]
        if self._pour:
            start, end = self._played(since), self._played(until)
            heard += [each for each in self._pour.sounds if start < each.time <= end]
        return heard + self._staying.sounds(since, until)
