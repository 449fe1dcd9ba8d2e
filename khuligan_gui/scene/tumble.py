"""The plan of a throw. The result is drawn first; the tumble is planned to end on it.

The dice are run forwards over the felt as discs that bounce off each other and the rim. Their
turning is then worked backwards from the faces that must be on top.
"""

import math
import random
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from PySide6.QtGui import QQuaternion

from khuligan_gui.core.dice import Dice
from khuligan_gui.scene.geometry import APART, CENTRES, HALF_EDGE, MOUTH, Spot
from khuligan_gui.scene.pose import UP, Pose, resting

SECONDS = 0.8
STEPS = 72
_STEP = SECONDS / STEPS
# A die leaves the cup small, as if from its depth, and is full size within these steps.
_GROWING = 14
_BOUNCE = 0.62
# Each hop's share of a die's time in motion, and its height.
_HOPS = ((0.22, 1.0), (0.2, 0.42), (0.13, 0.16), (0.08, 0.05))
_LEFT, _TOP, _RIGHT, _BOTTOM = CENTRES.left(), CENTRES.top(), CENTRES.right(), CENTRES.bottom()


class Impact(NamedTuple):
    seconds: float
    # From 0 to 1.
    force: float
    # Against another die or the rim, rather than on the felt.
    is_hard: bool


class Track(NamedTuple):
    # The step at which the die leaves the cup, and its pose at each step from then on.
    first: int
    poses: list[Pose]
    rest: Spot

    def at(self, seconds: float) -> Pose | None:
        step, share = divmod(seconds / _STEP - self.first, 1)
        if step < 0:
            return None
        if step >= len(self.poses) - 1:
            return self.poses[-1]
        return self.poses[int(step)].towards(self.poses[int(step) + 1], share)


class Tumble(NamedTuple):
    tracks: list[Track]
    impacts: list[Impact]


@dataclass(slots=True)
class _Disc:
    first: int
    last: int
    x: float
    y: float
    dx: float
    dy: float
    size: float = 0
    pace: float = 1
    has_entered: bool = False
    path: list[tuple[float, float, float]] = field(default_factory=list)


def plan(faces: Dice, chance: random.Random) -> Tumble:
    while True:
        discs = _poured(len(faces), chance)
        impacts: list[Impact] = []
        # Now and then the dice jam; such a throw is simply planned again.
        if all(_advance(discs, step, impacts) for step in range(STEPS + 1)) and all(
            disc.has_entered for disc in discs
        ):
            tracks = [_track(*die, chance, impacts) for die in zip(faces, discs, strict=True)]
            return Tumble(tracks, sorted(impacts))


def _poured(count: int, chance: random.Random) -> list[_Disc]:
    fan = [(number + chance.random()) / count - 0.5 for number in range(count)]
    chance.shuffle(fan)
    discs = []
    for number, across in enumerate(fan):
        # The first out go furthest, which leaves room for the last.
        speed = chance.uniform(1250, 1900) * (1 - 0.11 * number) * _STEP
        dx, dy = -speed * math.cos(across * 1.3), speed * math.sin(across * 1.3)
        last = STEPS - chance.randrange(10)
        discs.append(_Disc(3 * number, last, MOUTH.x(), MOUTH.y() + 50 * across, dx, dy))
    return discs


def _advance(discs: list[_Disc], step: int, impacts: list[Impact]) -> bool:
    out = [disc for disc in discs if step >= disc.first]
    for disc in out:
        age = step - disc.first
        disc.size = min(1, 0.5 + 0.5 * age / _GROWING)
        disc.pace = max(0, 1 - age / (disc.last - disc.first)) ** 1.5
        disc.x += disc.dx * disc.pace
        disc.y += disc.dy * disc.pace
    pairs = list(combinations(out, 2))
    for _attempt in range(12):
        blows = [blow for disc in out if (blow := _off_rim(disc)) is not None]
        blows += [blow for pair in pairs if (blow := _off_each_other(*pair)) is not None]
        if not blows:
            for disc in out:
                disc.path.append((disc.x, disc.y, disc.size))
            return True
        if max(blows) > 1.5:
            impacts.append(Impact(step * _STEP, min(1, max(blows) / 12), is_hard=True))
    return False


def _off_rim(disc: _Disc) -> float | None:
    """Put it back on the field. The speed of the blow, or None if there was none."""
    disc.has_entered = disc.has_entered or disc.x <= _RIGHT
    x = max(_LEFT, min(disc.x, _RIGHT) if disc.has_entered else disc.x)
    y = max(_TOP, min(disc.y, _BOTTOM))
    if x == disc.x and y == disc.y:
        return None
    blow = 0.0
    if (x - disc.x) * disc.dx < 0:
        blow, disc.dx = abs(disc.dx), -disc.dx * _BOUNCE
    if (y - disc.y) * disc.dy < 0:
        blow, disc.dy = abs(disc.dy), -disc.dy * _BOUNCE
    disc.x, disc.y = x, y
    return blow * disc.pace


def _off_each_other(a: _Disc, b: _Disc) -> float | None:
    nx, ny = b.x - a.x, b.y - a.y
    distance = math.hypot(nx, ny)
    overlap = APART * (a.size + b.size) / 2 - distance
    if overlap <= 0:
        return None
    nx, ny = (nx / distance, ny / distance) if distance else (0, 1)
    push = overlap / 2 + 0.25
    a.x, a.y, b.x, b.y = a.x - nx * push, a.y - ny * push, b.x + nx * push, b.y + ny * push
    closing = max(0, (a.dx - b.dx) * nx + (a.dy - b.dy) * ny)
    kick = closing * (1 + _BOUNCE) / 2
    a.dx, a.dy, b.dx, b.dy = a.dx - nx * kick, a.dy - ny * kick, b.dx + nx * kick, b.dy + ny * kick
    return closing * max(a.pace, b.pace)


def _track(face: int, disc: _Disc, chance: random.Random, impacts: list[Impact]) -> Track:
    x, y, _size = disc.path[-1]
    rest = Spot(x, y, chance.uniform(1, 359))
    moving = disc.last - disc.first
    spring, spin = chance.uniform(34, 52), chance.choice((-1, 1)) * chance.uniform(5, 13)
    poses = [resting(face, rest)]
    for age in reversed(range(len(disc.path) - 1)):
        (x, y, size), later = disc.path[age], poses[-1]
        left = max(0, 1 - age / moving)
        dx, dy = later.x - x, later.y - y
        # It rolls while it has speed, and slides flat at the very end.
        grip = max(0, min(1, (left - 0.1) / 0.12))
        roll = grip * min(24, 2.5 + math.degrees(math.hypot(dx, dy) / HALF_EDGE) * 1.1)
        turn = QQuaternion.fromAxisAndAngle(UP, spin * left) * later.turn
        if roll and (dx or dy):
            turn = QQuaternion.fromAxisAndAngle(-dy, dx, 0, -roll) * turn
        poses.append(Pose(x, y, spring * _height(1 - left), size, turn))
    landed = 0.0
    for share, height in _HOPS:
        landed += share
        impacts.append(Impact((disc.first + landed * moving) * _STEP, height**0.5, is_hard=False))
    return Track(disc.first, poses[::-1], rest)


def _height(share: float) -> float:
    for number, (length, height) in enumerate(_HOPS):
        if share < length:
            # The first hop is only the fall from the cup.
            along = share / length if number == 0 else 2 * share / length - 1
            return height * (1 - along * along)
        share -= length
    return 0
