"""Shakes and pours that were simulated ahead, by `resources/make/takes.py`."""

import sys
import zlib
from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate, islice, pairwise
from math import hypot
from typing import Any, NamedTuple

from khuligan_gui.assets import asset
from khuligan_gui.scene.action.acts import Knock
from khuligan_gui.scene.bodies import Pose, between

FRAME_RATE = 60
CONTACTS = ("rattle", "felt", "rim", "clack")
# What a place and a turn are multiplied by to be stored as whole numbers.
_SCALES = (400, 400, 400, 2000, 2000, 2000, 2000)


class Take(NamedTuple):
    """The poses of the cup and of each die, frame by frame. Dice are in the order of stopping."""

    cup: Sequence[Pose]
    dice: Sequence[Sequence[Pose]]
    sounds: Sequence[Knock]

    @property
    def length(self) -> float:
        return (max(map(len, [self.cup, *self.dice])) - 1) / FRAME_RATE


class Track(Sequence[Pose]):
    """Poses that are worked out when they are asked for, so that a throw begins without a pause."""

    def __init__(self, frames: int, pose_in: Callable[[int], Pose]) -> None:
        self._frames, self._pose_in = range(frames), pose_in

    def __len__(self) -> int:
        return len(self._frames)

    def __getitem__(self, frame: Any) -> Any:
        found = self._frames[frame]
        return self._pose_in(found) if isinstance(found, int) else list(map(self._pose_in, found))


def pose_at(track: Sequence[Pose], time: float) -> Pose:
    frame, share = divmod(max(0.0, time) * FRAME_RATE, 1)
    if frame >= len(track) - 1:
        return track[-1]
    return between(track[int(frame)], track[int(frame) + 1], share)


@lru_cache(maxsize=2)
def shake_take(count: int) -> Take:
    return unpacked(_reel(count)[0])


def pour_count(count: int) -> int:
    return len(_reel(count)) - 1


def pour_take(count: int, number: int) -> Take:
    """The lower its number, the longer a pour's last die keeps the result in doubt."""
    return unpacked(_reel(count)[1 + number])


def packed_reel(takes: Sequence[Take]) -> bytes:
    """A file of takes: 16-bit numbers, each track as the steps from frame to frame."""
    numbers = array("h")
    for take in takes:
        packed = list(_packed(take))
        numbers.extend([len(packed), *packed])
    if sys.byteorder == "big":
        numbers.byteswap()
    return zlib.compress(numbers.tobytes(), 9)


def _packed(take: Take) -> Iterator[int]:
    yield len(take.dice)
    for track in (take.cup, *take.dice):
        yield len(track)
        columns = zip(*((*pose[:3], *pose.turn) for pose in track), strict=True)
        for scale, column in zip(_SCALES, columns, strict=True):
            yield from (b - a for a, b in pairwise([0, *(round(v * scale) for v in column)]))
    for sound in take.sounds:
        yield from (round(sound.time * 1000), CONTACTS.index(sound.name), round(sound.force * 100))


def unpacked(packed: Sequence[int]) -> Take:
    numbers = iter(packed)
    tracks = []
    for _body in range(1 + next(numbers)):
        frames = next(numbers)
        columns = [list(accumulate(islice(numbers, frames))) for _scale in _SCALES]
        tracks.append(Track(frames, partial(_pose, columns)))
    triples = zip(numbers, numbers, numbers, strict=True)
    sounds = [Knock(time / 1000, CONTACTS[kind], force / 100) for time, kind, force in triples]
    return Take(tracks[0], tracks[1:], sounds)


def _pose(columns: list[list[int]], frame: int) -> Pose:
    x, y, z, a, b, c, d = [column[frame] / by for column, by in zip(columns, _SCALES, strict=True)]
    length = hypot(a, b, c, d)
    return Pose(x, y, z, (a / length, b / length, c / length, d / length))


@cache
def _reel(count: int) -> list[Sequence[int]]:
    numbers = array("h", zlib.decompress(asset("takes", f"{count}.takes").read_bytes()))
    if sys.byteorder == "big":
        numbers.byteswap()
    takes: list[Sequence[int]] = []
    start = 0
    while start < len(numbers):
        end = start + 1 + numbers[start]
        takes.append(numbers[start + 1 : end])
        start = end
    return takes
