"""What each release stored still opens whole. The samples are never regenerated."""

import shutil
from pathlib import Path

import pytest

from khuligan_gui.core.evening import Tally
from khuligan_gui.core.game import Setup
from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.rules import Rules
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.storage import database, game_file, settings, statistics
from khuligan_gui.storage.autosave import Autosave
from khuligan_gui.storage.records import Mark, Records
from tests.games import DATA, game_with_totals

SETUP = Setup(
    (Player("Аня"), Player("Robot", Bot.MASTER)),
    Rules(hooligan_points=30),
    Stakes(Payout.POT, 10),
    True,
)


@pytest.fixture
def first(home):
    return shutil.copytree(DATA / "format-1", home)


def test_there_is_a_sample_of_the_current_formats():
    latest = max(game_file.VERSION, settings.VERSION, len(database.MIGRATIONS))
    assert (DATA / f"format-{latest}").is_dir()


def test_a_game_of_format_1(first):
    game = game_file.read_game(first / "game.khuligan")
    assert (game.setup, game.position.totals, game.payouts) == (SETUP, (57, 52), (10, -10))
    assert (game.seeded, game.hints, game.take_backs) == (True, 2, 1)
    assert game.evening[:2] == (Tally("Аня", 2, 2, 127, 20), Tally("Борис", 1, 0, 55, -10))


def test_a_game_of_format_2():
    game = game_file.read_game(DATA / "format-2" / "game.khuligan")
    assert (game.position.totals, game.position.left) == ((86, 69, 15, 46), {2})
    # A pot of 40 goes 28 and 12, and each of the two Hooligans is paid 2 by the others present.
    assert game.payouts == (20, 4, -10, -14)
    assert game.setup.players[3] == Player("", None, "", 0, True, "guest-4", "", Bot.REGULAR)
    assert (game.series, game.setup.scorepad, game.foreign) == ("3b9d2f60a1c84e57", True, "")


def test_an_autosave_of_format_1(first):
    autosave = Autosave(first)
    game, file, unsaved = autosave.resume()
    autosave.release()
    assert (game.position.frame.aside, file, unsaved) == ((4, 4, 4), Path("вечер.khuligan"), True)


def test_settings_of_format_1(first):
    expected = ("ru", "fast", "dark", 50, True, True, True, "AdnQywAD", ("вечер.khuligan",), SETUP)
    assert settings.SettingsFile(first).read() == expected


def test_records_of_format_1(first):
    records = Records(first)
    records.add(game_with_totals([1])._replace(id="deleted"))
    assert statistics.people(records) == [("Аня", 1, 1, 57, 57, 0)]
    (result,) = statistics.results_of(records, "аня")
    assert (result.marks, result.luck, result.lost) == (sum(Mark), 1.5, 2.5)
    assert records.game(result.game_id).position.totals == (57, 52)
    assert records.damage == []
