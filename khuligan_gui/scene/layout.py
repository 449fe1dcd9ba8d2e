"""What lies on the table, and where."""

from collections.abc import Sequence
from enum import Enum, auto
from math import atan2, hypot, pi
from random import Random
from typing import NamedTuple

from khuligan_gui.core.dice import DICE, Dice
from khuligan_gui.scene.bodies import FACE_UP, UP, Pose, about, after
from khuligan_gui.scene.camera import EYE, Point, seen_at

# The middles of the rack's places, on the stage.
RACK_PLACES: list[Point] = [(226.0 + 82 * place, 624.0) for place in range(DICE)]


class Spread(NamedTuple):
    # On the felt.
    loose: Dice = ()
    # In the rack.
    aside: Dice = ()
    # Hits banked in fives, beside the rack.
    banked: Dice = ()
    # How many real dice are being entered; `loose` holds those entered so far.
    awaited: int = 0


class Lies(Enum):
    LOOSE = auto()
    ASIDE = auto()
    BANKED = auto()


class Die(NamedTuple):
    face: int
    lies: Lies
    pose: Pose


def awaited_place(number: int, count: int) -> Point:
    return (number - (count - 1) / 2) * 1.42 - max(0, count - 3) * 0.6, 1.35


def arranged(spread: Spread, old: Sequence[Die]) -> tuple[list[Die], list[Die | None]]:
    """The dice of a spread, and which of the old dice each of them is.

    Of old dice with one face, the earlier ones keep their places.
    """
    wanted = [
        (face, lies, number)
        for lies, faces in zip(Lies, spread[:3], strict=True)
        for number, face in enumerate(faces)
    ]
    sources = _sources([(face, lies) for face, lies, _number in wanted], old)
    taken = [die.pose for die in sources if die and die.lies is Lies.LOOSE]
    # Seeded, so that a position looks the same each time that it is opened.
    chance = Random(str(spread))
    dice = []
    for (face, lies, number), source in zip(wanted, sources, strict=True):
        if lies is Lies.ASIDE:
            pose = _upright(face, RACK_PLACES[number], 0.78)
        elif lies is Lies.BANKED:
            row, place = divmod(number, DICE)
            middle = 623 + 31 * (row - (len(spread.banked) - 1) // DICE / 2)
            pose = _upright(face, (35 + 26 * place, middle), 0.29)
        elif spread.awaited:
            pose = Pose(*awaited_place(number, spread.awaited), 0.5, FACE_UP[face])
        elif source and source.lies is Lies.LOOSE:
            pose = source.pose
        else:
            pose = _dropped(face, taken, chance)
            taken.append(pose)
        dice.append(Die(face, lies, pose))
    return dice, sources


def _sources(wanted: list[tuple[int, Lies]], old: Sequence[Die]) -> list[Die | None]:
    spare = list(old)
    sources: list[Die | None] = [None] * len(wanted)
    for may_move in (False, True):
        # From the end, so that the bank takes the rack's dice before the rack takes the felt's.
        for number in sorted(range(len(wanted)), key=lambda at: -wanted[at][1].value):
            face, lies = wanted[number]
            fitting = [die for die in spare if die.face == face and (may_move or die.lies is lies)]
            if fitting and not sources[number]:
                sources[number] = found = max(fitting, key=lambda die: die.lies.value)
                spare.remove(found)
    return sources


def _upright(face: int, point: Point, size: float) -> Pose:
    """Leaning towards the camera, so that all the dice of a row look alike."""
    x, y, z = seen_at(point, size / 2)
    far = hypot(EYE[1] - y, EYE[2] - z)
    lean = about((0, (EYE[2] - z) / far, (y - EYE[1]) / far), atan2(-x, far))
    return Pose(x, y, z, after(lean, FACE_UP[face]), size)


def _dropped(face: int, taken: list[Pose], chance: Random) -> Pose:
    def room(place: Point) -> float:
        return min([2.0, *(hypot(place[0] - pose.x, place[1] - pose.y) for pose in taken)])

    places = [(chance.uniform(-4.4, 1.7), chance.uniform(-2.0, 2.2)) for _try in range(40)]
    return Pose(
        *max(places, key=room), 0.5, after(about(UP, chance.uniform(-pi, pi)), FACE_UP[face])
    )
