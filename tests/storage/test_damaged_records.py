import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from khuligan_gui.storage import people, series, statistics
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.exchange.exporting import write_export
from khuligan_gui.storage.exchange.importing import read_export
from khuligan_gui.storage.records import Records, insert
from khuligan_gui.storage.rescue.pages import Pages
from tests.storage.evenings import POT, everything
from tests.support.games import DATA, random_game

PAGE = 4096
GAMES = 60


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """Large enough for trees of two levels, and for a game that overflows its page."""
    records = Records(tmp_path_factory.mktemp("sound"))
    games = [random_game(seed, 2, stakes=POT) for seed in range(GAMES - 1)]
    games.append(random_game(0, 40, stakes=POT))
    games = [g._replace(id=f"game-{n}", series=f"evening-{n // 5}") for n, g in enumerate(games)]
    games = [game._replace(played=f"2026-01-01T10:{n:02}:00Z") for n, game in enumerate(games)]
    records.run(lambda db: [insert(db, game) for game in games], writes=True)
    series.settle(records, "evening-1")
    return records


def damaged(home, data):
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    (home / "records.sqlite").write_bytes(data)
    records = Records(home)
    records.check()
    return records


def zeroed(data, page):
    return data[: (page - 1) * PAGE] + bytes(PAGE) + data[page * PAGE :]


def root(path, name):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,)).fetchone()[
            0
        ]


def test_the_pages_give_the_rows_that_sqlite_gives(sound):
    pages = Pages(sound.path.read_bytes())
    found = [row for page in pages.tree(root(sound.path, "files")) for row in page.rows]
    stored = sound.run(lambda db: db.execute("SELECT * FROM files").fetchall())
    assert [(row.rowid, row.values[1]) for row in found] == stored
    assert max(len(data) for _number, data in stored) > PAGE


@pytest.mark.parametrize("name", ["games_by_time", "games", "files", "results", "people", None])
def test_a_zeroed_root_or_header_costs_no_game(sound, home, name):
    data = zeroed(sound.path.read_bytes(), root(sound.path, name) if name else 1)
    records = damaged(home, data)
    (damage,) = records.damage
    assert (f"{GAMES} games were saved" in damage.cause, damage.path.read_bytes()) == (True, data)
    assert everything(records) == everything(sound)


def test_whichever_page_is_zeroed_the_message_tells_the_truth(sound, home, tmp_path):
    data, (evenings, *_rest) = sound.path.read_bytes(), everything(sound)
    for page in range(1, len(data) // PAGE + 1, 3):
        records = damaged(home, zeroed(data, page))
        cause = records.damage.pop().cause
        assert f"{GAMES} games were saved" in cause, page
        assert everything(records)[0] == evenings or "debts need checking" in cause, page
        written = write_export(records, tmp_path / "export").games
        assert (written < GAMES) == ("lost their moves" in cause or "lost its moves" in cause)
        assert (written < GAMES) == bool(records.damage)


@pytest.mark.parametrize("cut", [1, 10, PAGE, 3 * PAGE + 5])
def test_a_cut_tail_costs_only_what_was_in_it(sound, home, cut):
    records = damaged(home, sound.path.read_bytes()[:-cut])
    saved, cause = statistics.game_count(records), records.damage[0].cause
    assert (saved > GAMES * 0.9, f"{saved} games were saved" in cause) == (True, True)
    assert saved == GAMES or f"at least {GAMES - saved} game" in cause


def test_an_export_gives_back_the_moves_that_were_lost(sound, home, tmp_path):
    write_export(sound, tmp_path / "export")
    leaf = next(Pages(data := sound.path.read_bytes()).tree(root(sound.path, "files"))).children[0]
    records = damaged(home, zeroed(data, leaf))
    with pytest.raises(StorageError, match="damaged"):
        records.game("game-0")
    read_export(records, tmp_path / "export")
    assert records.game("game-0") == sound.game("game-0")


def test_an_empty_file_is_told_of_once_and_a_missing_one_never(home):
    assert [damage.cause for damage in damaged(home, b"").damage] == ["the file is empty"]
    for records in (Records(home), Records(home / "new")):
        assert (people.everyone(records), records.damage) == ([], [])


def test_damaged_records_of_the_first_release_are_saved_and_upgraded(home, tmp_path):
    first = DATA / "format-1" / "home" / "records.sqlite"
    expected = everything(damaged(tmp_path / "whole", data := first.read_bytes()))
    for name in (None, "games", "results_by_person", "games_by_time"):
        records = damaged(home, zeroed(data, root(first, name) if name else 1))
        assert "9 games were saved" in records.damage[0].cause
        assert everything(records)[0] == expected[0] or name == "games"
        assert sum(career.games for career in statistics.careers(records)) == 18


@pytest.mark.parametrize("sample", ["format-1/home", "format-2"])
def test_no_garbling_makes_the_records_fail(home, tmp_path, sample, rounds=25):
    data = (DATA / sample / "records.sqlite").read_bytes()
    used = [place for place in range(100, len(data)) if data[place]]
    for seed in range(rounds):
        chance, garbled = random.Random(seed), bytearray(data)
        for place in chance.sample(used, chance.choice((1, 5, 50))):
            garbled[place] = chance.randrange(256)
        records = damaged(home, bytes(garbled))
        statistics.careers(records), statistics.lines(records), series.evenings(records)
        records.finish(game := random_game(1, stakes=POT))
        assert records.game(game.id).position == game.position, seed
        write_export(records, tmp_path / "export")
        read_export(Records(home / "other"), tmp_path / "export")
