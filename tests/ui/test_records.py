"""The records, filled by playing and read through their window."""

import codecs
import csv

import pytest
from PySide6.QtWidgets import QLineEdit

from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.rules import CLASSIC
from khuligan_gui.storage import statistics
from khuligan_gui.storage.game_file import read_game, write_game
from khuligan_gui.storage.records import Records, insert
from khuligan_gui.storage.statistics import Thrower
from tests.driver import cells, wait_until
from tests.games import game_with_totals, random_game


def recorded(home):
    return [game.game_id for game in statistics.games(Records(home), 0, 1000)]


def one_move_from_the_end(game):
    return game.at(game.history.cursor - 1)


def test_a_game_is_recorded_before_its_last_dice_rest_and_only_once(launch, home, tmp_path):
    game = game_with_totals([3, 1])
    play = launch(one_move_from_the_end(game), speed="normal")
    play.press("Space")
    assert (bool(play.sitting.shown.rolling), recorded(home)) == (True, [game.id])
    play.kill()
    play = launch()
    play.press("Ctrl+Z")
    play.answer("Take back")
    play.press("Space", "Space")
    write_game(tmp_path / "again.khuligan", play.game)
    play.window.commands.files.open(tmp_path / "again.khuligan")
    assert recorded(home) == [game.id]
    assert Records(home).game(game.id).take_backs == 1


def test_a_game_whose_end_was_autosaved_but_not_recorded_is_recorded_on_resuming(launch, home):
    game = game_with_totals([3, 1])
    launch(game)
    assert recorded(home) == [game.id]


def test_a_game_that_could_not_be_recorded_is_recorded_on_another_try(launch, home):
    play = launch(one_move_from_the_end(game_with_totals([3, 1])))
    (home / "records.sqlite").mkdir()
    play.press("Space", "Return")
    assert "The records could not be updated" in play.board.notices.text.text()
    (home / "records.sqlite").rmdir()
    play.click(play.board.notices.offer)
    assert len(recorded(home)) == 1


def test_a_damaged_database_is_set_aside_and_play_goes_on(launch, home):
    play = launch(one_move_from_the_end(game_with_totals([3, 1])))
    (home / "records.sqlite").write_bytes(b"rubbish" * 999)
    play.press("Space")
    assert "The file is kept as “damaged-1-records.sqlite”" in play.board.notices.text.text()
    assert (home / "damaged-1-records.sqlite").read_bytes() == b"rubbish" * 999
    assert len(recorded(home)) == 1


@pytest.fixture
def filled(launch, home):
    play, records = launch(), Records(home)
    records.finish(game_with_totals([3, 1], players=["Аня", "=1+1"]))
    records.finish(random_game(1, ["аня ", Player("R", Bot.REGULAR)], CLASSIC))
    return play, play.menu("records")


def test_each_person_has_figures_and_a_plot_of_luck_and_skill(filled):
    _play, window = filled
    (anya, other) = cells(window.people.table)
    assert (anya[:2], other) == (["аня", "2"], ["=1+1", "1", "0", "1.0", "1", "0"])
    wait_until(
        lambda: (
            window.people.plot.figure.lines and len(window.people.plot.figure.lines[0].points) == 2
        )
    )
    assert [line.label.split(",")[0] for line in window.people.plot.figure.lines] == [
        "Luck",
        "Skill",
    ]


def test_a_person_is_renamed_and_two_people_are_joined_after_a_question(filled):
    play, window = filled
    for new in ("Анна", "=1+1"):
        play.click(window.people.rename)
        play.type(play.dialog.findChild(QLineEdit), new)
        play.press("Return")
    assert [row[0] for row in cells(window.people.table)] == ["Анна", "=1+1"]
    play.answer("Make them one")
    assert [row[0] for row in cells(window.people.table)] == ["=1+1"]


def test_high_scores_keep_house_rules_apart(filled):
    _play, window = filled
    window.tabs.setCurrentWidget(window.high_scores)
    assert [row[1] for row in cells(window.high_scores.table)] == ["аня"]
    window.high_scores.kind.setCurrentText("House rules")
    assert [row[1] for row in cells(window.high_scores.table)] == ["Аня", "=1+1"]


def test_a_recorded_game_is_reviewed_saved_and_deleted(filled, home, tmp_path):
    play, window = filled
    window.tabs.setCurrentWidget(games := window.games)
    play.click_row(games.table, 1)
    play.click(games.review)
    assert play.dialog.shown.position.totals == (3, 1)
    play.press("Esc")
    play.click(games.save)
    play.choose_file(tmp_path / "kept")
    assert read_game(tmp_path / "kept.khuligan").position.totals == (3, 1)
    play.click(games.delete)
    play.answer("Delete")
    assert len(recorded(home)) == len(cells(games.table)) == 1


def test_the_list_of_games_reads_more_as_it_is_scrolled(launch, home):
    play, game = launch(), game_with_totals([1])
    Records(home).run(
        lambda db: [insert(db, game._replace(id=str(n))) for n in range(230)], writes=True
    )
    window = play.menu("records")
    window.tabs.setCurrentWidget(window.games)
    play.activate()
    assert window.games.table.model().rowCount() == 200
    window.games.table.scrollToBottom()
    assert window.games.table.model().rowCount() == len(set(window.games.ids)) == 230


def test_fairness_counts_the_faces_of_people_and_of_bots_apart(filled):
    _play, window = filled
    window.tabs.setCurrentWidget(window.fairness)
    game = random_game(1, ["аня ", Player("R", Bot.REGULAR)], CLASSIC)
    throws = [step for step in game.history.steps() if step.move.text.startswith("throw")]
    faces = [face for step in throws if step.before.seat == 1 for face in step.move.dice]
    assert window.fairness.charts[Thrower.BOTS].bars.counts == tuple(map(faces.count, range(1, 7)))
    assert "Unusual" in window.fairness.charts[Thrower.PEOPLE].verdict.text()


def test_the_export_keeps_cyrillic_and_makes_no_formula(filled, tmp_path):
    play, window = filled
    play.click(window.export)
    play.choose_file(tmp_path / "архив")
    data = (tmp_path / "архив.csv").read_bytes()
    assert data.startswith(codecs.BOM_UTF8)
    text = data.decode("utf-8-sig")
    rows = list(csv.reader(text.splitlines(), delimiter=text[6]))
    assert [row[2] for row in rows] == ["Player", "Аня", "'=1+1", "аня", "R"]


def test_empty_records_open_on_every_tab(launch):
    play = launch()
    window = play.menu("records")
    for number in range(window.tabs.count()):
        window.tabs.setCurrentIndex(number)
        assert window.tabs.currentWidget().empty.isVisible()
        window.grab()


def test_a_game_that_could_not_be_recorded_outlasts_a_rematch_and_a_kill(launch, home):
    game = game_with_totals([3, 1])
    play = launch(one_move_from_the_end(game))
    (home / "records.sqlite").mkdir()
    play.press("Space", "Return")
    play.kill()
    (home / "records.sqlite").rmdir()
    launch()
    assert (recorded(home), list((home / "unrecorded").iterdir())) == ([game.id], [])


def test_a_finished_autosave_is_recorded_before_another_file_takes_its_slot(launch, home, tmp_path):
    write_game(other := tmp_path / "other.khuligan", random_game(1, stop=5))
    launch(game := game_with_totals([3, 1]), file=other)
    assert recorded(home) == [game.id]
