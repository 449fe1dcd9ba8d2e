"""Lessons, puzzles and retries in the records."""

from datetime import date
from unittest import mock

import pytest

from khuligan_gui.core.players import Player
from khuligan_gui.core.puzzles import Attempt, Difficulty
from khuligan_gui.core.question import Question, Subject
from khuligan_gui.core.retries import Try
from khuligan_gui.core.rules import Rules
from khuligan_gui.core.sheet import Sheet
from khuligan_gui.storage import learning, people, progress
from khuligan_gui.storage.exchange.exporting import write_export
from khuligan_gui.storage.exchange.importing import read_export
from khuligan_gui.storage.records import Records

DAY = date(2026, 3, 10)
SHEETS = (Sheet((2, None, None, None, None, None, 30), 42), Sheet())
QUESTION = Question(SHEETS, (1, 2, 3, 3, 3), 2, True, Rules(hooligan_points=30))
STORED = {
    "rules": {"hooligan_points": 30},
    "sheets": [
        {"scores": [2, None, None, None, None, None, 30], "total": 42},
        {"scores": [None] * 7, "total": 0},
    ],
    "dice": [1, 2, 3, 3, 3],
    "throws": 2,
    "is_in_x": True,
}


def pupil(folder):
    records = Records(folder)
    return records, people.identify(records, [Player("Аня")])[0].id


def solve(who, *answers):
    for is_right in answers:
        form = learning.form(*who)
        streak = (form.streak + 1) * is_right
        attempt = Attempt(Subject.SCORE, Difficulty.EASY, is_right, streak)
        learning.note_attempt(*who, form.tried, attempt)


def test_a_question_is_kept_from_its_first_miss_with_its_rules(home):
    who = pupil(home)
    learning.note_try(*who, QUESTION, Try(DAY, True))
    assert learning.retries(*who) == []
    tries = (Try(DAY, False), Try(date(2020, 1, 1), True))
    for made in tries:
        learning.note_try(*who, QUESTION._replace(dice=(3, 2, 3, 1, 3)), made)
    assert learning.retries(*pupil(home)) == [(QUESTION, tries)]


def test_the_order_of_attempts_does_not_follow_the_clock(home):
    who = pupil(home)
    solve(who, False)
    with mock.patch("time.time", return_value=5.0):
        solve(who, True, True)
    assert learning.form(*who).streak == 2


def test_merging_two_computers_loses_nothing_however_often(tmp_path):
    here, there = pupil(tmp_path / "here"), pupil(tmp_path / "there")
    solve(here, True, True, True)
    solve(there, False, True)
    learning.note_lesson(*here, Subject.SECTORS)
    learning.note_lesson(*there, learning.FIRST_GAME)
    for who in (here, there):
        learning.note_try(*who, QUESTION, Try(DAY, False))
    learning.note_try(*there, other := QUESTION._replace(throws=1), Try(DAY, False))
    for source, target in ((there, here), (here, there), (there, here)):
        write_export(source[0], path := tmp_path / "export")
        read_export(target[0], path)
    here, there = pupil(tmp_path / "here"), pupil(tmp_path / "there")
    assert learning.form(*here) == learning.form(*there)
    assert learning.form(*here)[2:] == (3, 4, 5)
    assert learning.lessons_done(*here) == {"sectors", "first game"}
    assert {r.question: len(r.tries) for r in learning.retries(*here)} == {QUESTION: 2, other: 1}


def test_what_this_release_stores_is_read(home):
    who = pupil(home)
    missed = {"day": "2026-03-10", "is_right": False, "question": STORED}
    progress.put(*who, "retries", "0123456789abcdef/00000000-00000000", missed)
    solved = {"subject": "keeping", "difficulty": 1, "is_right": True, "streak": 1}
    progress.put(*who, "puzzles", "00000000-00000000", solved)
    assert learning.retries(*who) == [(QUESTION, (Try(DAY, False),))]
    assert learning.form(*who) == (1030, 1, 1, 1, 1)


@pytest.mark.parametrize(
    "change",
    [
        {"dice": [1, 2, 3]},
        {"dice": [1, 2, 3, 4, 9]},
        {"dice": [1, 2, 3, 4, 5]},
        {"throws": 3},
        {"sheets": []},
        {"sheets": [{"scores": [0] * 7, "total": 0}]},
        {"sheets": [{"scores": [None] * 6 + [0], "total": 0}]},
        {"sheets": [{"scores": [None] * 7, "total": 10**30}]},
        {"sheets": [{"scores": "six", "total": None}]},
        {"rules": {"of_tomorrow": True}},
    ],
)
def test_what_cannot_be_read_is_passed_over_and_stays(home, change):
    who = pupil(home)
    value = {"day": "2026-03-10", "is_right": False, "question": STORED | change}
    for topic in ("retries", "puzzles"):
        progress.put(*who, topic, "a/0", value)
        progress.put(*who, topic, "b/0", [7])
    assert (learning.retries(*who), learning.form(*who).tried) == ([], 0)
    assert len(progress.listed(*who, "retries")) == 2
