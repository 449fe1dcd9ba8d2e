"""The quick, seeded form of the monkey, and the proof that it notices trouble."""

from itertools import cycle

import pytest
from PySide6.QtCore import qWarning

from khuligan_gui.ui.shell.navigator import Navigator, Place
from tests.trials.monkey import Monkey

SCENES = (
    *("home", "declaring", "the players", "the next game", "the review", "the analysis"),
    *("the evening", "a correction", "a person’s page", "the settings", "the rules", "about"),
    *("the tournaments", "a new tournament", "a round", "typing totals", "the big screen"),
    *("the yard", "the daily game", "learning", "the first game"),
)


@pytest.fixture
def monkey(launch, tmp_path):
    return Monkey(launch, tmp_path, seed=1)


def test_every_place_bears_it(monkey):
    for scene, language in zip(SCENES, cycle(("ru", "en"))):
        monkey.visit(scene, language, acts=10)
    assert set(Place) <= monkey.visits.keys()


@pytest.mark.parametrize(
    ("back", "told"),
    [
        (lambda _navigator: None, "a dead end"),
        (lambda navigator: (qWarning("odd"), navigator.switch(Place.HOME)), "Qt: odd"),
    ],
)
def test_it_notices_trouble(monkey, monkeypatch, back, told):
    monkeypatch.setattr(Navigator, "back", back)
    with pytest.raises(AssertionError, match=told):
        monkey.visit("about", "en", acts=0)
