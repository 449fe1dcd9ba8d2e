"""A whole data folder that the first release wrote, opened by this one."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from khuligan_gui.storage import people, progress, series, statistics
from khuligan_gui.storage.exchange.importing import read_export
from khuligan_gui.storage.game_file import read_game
from khuligan_gui.storage.records import Records
from tests.storage.evenings import POT, carried, everything, owed
from tests.support.games import DATA, ROOT, game_with_totals

FIRST = DATA / "format-1" / "home"
TONIGHT = {"Анна": 75, "Борис": -50, "Вера": -25}

# Ends as a kill does, at the given SQL statement or change to a file.
KILLED = """
import os, sqlite3, sys
from pathlib import Path
from khuligan_gui.storage.records import Records
from khuligan_gui.storage.tables import opening

left = int(sys.argv[2])

def step(*_anything):
    global left
    if (left := left - 1) == 0:
        os._exit(9)

def connect(*arguments, connect=sqlite3.connect, **options):
    db = connect(*arguments, **options)
    db.set_trace_callback(step)
    return db

sqlite3.connect = connect
# So that changes reach the file before the commit, as they do in large records.
opening._CACHE_KILOBYTES = 1
sys.addaudithook(lambda event, _arguments: event in ("os.rename", "os.remove") and step())
Records(Path(sys.argv[1])).unjudged()
print(int(sys.argv[2]) - left)
"""


@pytest.fixture
def records(home):
    return Records(shutil.copytree(FIRST, home))


def test_people_and_their_chips_are_recovered(records):
    assert [(c.name, c.games, c.wins, c.best, c.chips) for c in statistics.careers(records)] == [
        ("Борис", 6, 2, 57, -39),
        ("Анна", 5, 2, 77, 55),
        ("Вера", 3, 1, 52, -26),
        ("Player 1", 2, 1, 43, 0),
        ("Player 2", 2, 2, 52, 0),
    ]
    assert len({someone.colour for someone in people.everyone(records)}) == 3
    assert records.damage == []


def test_every_result_is_what_a_replay_gives(records, tmp_path):
    replayed = Records(tmp_path / "replayed")
    for listed in statistics.games(records, 0, 99):
        replayed.finish(records.game(listed.game_id))
    # Luck is the solver's to work out.
    found = [
        [(line.result[:-2], *line[2:]) for line in statistics.lines(r)] for r in (records, replayed)
    ]
    assert found[0] == found[1]
    assert len(found[0]) == 20


def test_the_first_replay_of_old_games_tells_its_progress(records):
    told = []
    for _time in range(2):
        statistics.lines(records, on_progress=lambda *done: told.append(done))
    assert told == [(9, 9)]


def test_evenings_are_chained_and_only_the_one_under_way_owes(records):
    evenings = series.evenings(records)
    games = [[int(game.game_id[5:]) for game in evening.games] for evening in evenings]
    assert games == [[9, 10], [8], [6], [5], [4], [1, 2, 3]]
    assert [bool(evening.transfers) for evening in evenings] == [True] + [False] * 5
    chips = {account.person.name: account.chips for account in evenings[-1].people}
    assert chips == {"Анна": -20, "Борис": 6, "Robot": 10, "Вера": 4}
    assert [records.game(f"game-{n}").settled for n in (1, 3, 10)] == [True, True, False]


def test_the_autosave_goes_on_in_its_evening_under_the_present_names(records, home):
    game = records.current(read_game(home / "autosave.khuligan"))
    assert game.series == records.game("game-10").series
    assert carried(game) == owed(records, game) == TONIGHT
    assert (game.name(0), game.take_backs) == ("Анна", 0)


def test_chips_that_were_saved_unsettled_are_owed_until_they_are_settled(records, home):
    saved = read_game(home / "saves" / "unsettled.khuligan")
    game = records.current(saved)
    assert carried(game) == owed(records, game) == {"Борис": 5, "Вера": -5}
    series.settle(records, game.series)
    assert (records.current(saved).settled, owed(records, game)) == (True, {})


def test_a_game_that_the_first_release_could_not_record_keeps_its_evening_open(records, home):
    earlier = read_game(home / "saves" / "unsettled.khuligan").evening
    late = game_with_totals([2, 1], players=["Борис", "Вера"], stakes=POT)._replace(earlier=earlier)
    records.finish(late)
    assert owed(records, records.current(late)) == {"Борис": 15, "Вера": -15}


def test_two_windows_upgrade_at_once(records, home):
    with ThreadPoolExecutor(3) as windows:
        found = list(windows.map(everything, [Records(home) for _window in range(3)]))
    assert found[0] == found[1] == found[2]
    assert len(found[0][0]) == 6


def killed(folder, step):
    shutil.copytree(FIRST, folder)
    command = [sys.executable, "-c", KILLED, str(folder), str(step)]
    return subprocess.run(command, cwd=ROOT, env=os.environ, capture_output=True, check=False)


def test_a_kill_at_any_step_of_the_upgrade_loses_nothing(records, tmp_path):
    expected, copies = everything(records), 0
    steps = int(killed(tmp_path / "whole", 10**9).stdout)
    for step in {*range(1, steps, steps // 6), *range(steps - 7, steps)}:
        folder = tmp_path / str(step)
        assert killed(folder, step).returncode == 9
        copies += (folder / "records-before-upgrade.sqlite").exists()
        after = Records(folder)
        assert (everything(after), after.damage) == (expected, []), step
        assert not (folder / "records-before-upgrade.sqlite").exists()
    assert copies > 5


def test_the_copy_stands_in_for_a_file_that_the_upgrade_ruined(records, tmp_path):
    steps = int(killed(tmp_path / "whole", 10**9).stdout)
    killed(folder := tmp_path / "ruined", steps // 2)
    (folder / "records.sqlite-journal").unlink()
    (folder / "records.sqlite").write_bytes(b"\xff" * 5000)
    assert everything(Records(folder)) == everything(records)


@pytest.mark.parametrize("sample", ["records.sqlite", "records.khuligan-records"])
def test_records_and_an_export_of_format_2(home, sample):
    home.mkdir()
    records = Records(home)
    if sample == records.path.name:
        shutil.copy(DATA / "format-2" / sample, home)
    else:
        read_export(records, DATA / "format-2" / sample)
    anna = people.find(records, "Анна")
    assert (anna.portrait, progress.get(records, anna.id, "daily", "2026-12-25")) == (30, 71)
    assert statistics.careers(records)[1][1:] == ("Анна", 5, 2, 47.6, 77, 1, 55)
    assert records.game("changing").position.left
    assert owed(records, records.game("game-10")) == {"Анна": 50, "Борис": -50}
    assert series.get(records, "cup").details == {"rounds": [[anna.id]]}
    assert records.damage == []
