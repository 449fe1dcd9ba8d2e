"""Planned throws: the top face is the result, and no die overlaps another or leaves the table."""

import random
from itertools import combinations
from math import dist

import pytest
from PySide6.QtGui import QColor

from khuligan_gui.core.dice import FACES
from khuligan_gui.scene import tumble
from khuligan_gui.scene.geometry import FELT, FIELD, REACH
from khuligan_gui.scene.pose import NORMALS
from khuligan_gui.scene.spread import Spread
from khuligan_gui.scene.table import THROW_SECONDS
from khuligan_gui.scene.view import TableView


@pytest.fixture(scope="module")
def throws():
    chance = random.Random(1)
    results = [tuple(chance.choices(FACES, k=1 + number % 5)) for number in range(3000)]
    return [(faces, tumble.plan(faces, chance)) for faces in results]


def test_opposite_faces_sum_to_seven():
    assert all(NORMALS[face] == -NORMALS[7 - face] for face in FACES)


def test_every_die_rests_flat_on_the_field_with_the_result_on_top(throws):
    for faces, plan in throws:
        for face, track in zip(faces, plan.tracks, strict=True):
            x, y, z, size, turn = track.at(tumble.SECONDS + 1)
            assert turn.rotatedVector(NORMALS[face]).z() > 0.9999
            assert (z, size) == (0, 1)
            assert FIELD.adjusted(REACH - 1, REACH - 1, 1 - REACH, 1 - REACH).contains(x, y)


def test_no_die_ever_passes_through_another_or_the_rim(throws):
    inside = FELT.adjusted(REACH, REACH, -REACH, -REACH)
    for _faces, plan in throws:
        for track in plan.tracks:
            assert all(inside.contains(pose.x, pose.y) for pose in track.poses)
        for early, late in combinations(plan.tracks, 2):
            together = zip(early.poses[late.first - early.first :], late.poses, strict=True)
            assert all(dist(a[:2], b[:2]) >= REACH * (a.size + b.size) for a, b in together)


def test_dice_tumble_smoothly_and_are_heard_as_they_bounce(throws):
    for _faces, plan in throws[:300]:
        for track in plan.tracks:
            tops = {
                max(FACES, key=lambda f: pose.turn.rotatedVector(NORMALS[f]).z())
                for pose in track.poses
            }
            assert len(tops) >= 3
            assert (
                max(dist(a[:3], b[:3]) for a, b in zip(track.poses, track.poses[1:], strict=False))
                < REACH
            )
        assert all(0 <= impact.seconds <= tumble.SECONDS for impact in plan.impacts)
        assert len(plan.impacts) >= 4 * len(plan.tracks)


def test_no_two_throws_are_alike_and_each_takes_about_a_second(throws):
    assert len({plan.tracks[0].rest for _faces, plan in throws}) == len(throws)
    assert 0.9 < THROW_SECONDS < 1.25


@pytest.fixture
def view(qtbot):
    qtbot.addWidget(view := TableView())
    view.resize(750, 530)
    view.show()
    return view


def dark_spots(image, centre, half):
    """How many separate dark patches there are in a square."""
    span = range(-half, half)
    dark = {
        (x, y)
        for x in span
        for y in span
        if image.pixelColor(centre.x() + x, centre.y() + y).green() < 90
    }
    count = 0
    while dark:
        count, patch = count + 1, [dark.pop()]
        for x, y in patch:
            near = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & dark
            dark -= near
            patch += near
    return count


@pytest.mark.parametrize("face", FACES)
def test_the_painted_top_face_has_the_right_number_of_pips(view, face):
    view.table.lay(Spread(aside=(face,)), QColor("white"), pace=0)
    (die,) = view.table.dice
    assert dark_spots(view.grab().toImage(), view.mapFromScene(die.x(), die.y() - 11), 23) == face


def test_dice_that_are_let_go_find_a_clear_place(view):
    chance = random.Random(2)
    for _time in range(300):
        dice = tuple(chance.choices(FACES, k=5))
        kept = chance.randrange(5)
        view.table.lay(Spread(dice[kept:], dice[:kept]), QColor("white"), pace=0)
        loose = [die.spot for die in view.table.dice[kept:]]
        assert all(dist(a[:2], b[:2]) >= 2 * REACH for a, b in combinations(loose, 2))
        assert all(FIELD.contains(spot.x, spot.y) for spot in loose)
