"""Bots at the real table."""

import pytest
from PySide6.QtTest import QTest

from khuligan_gui.control import bots
from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.rules import CLASSIC
from khuligan_gui.storage.game_file import write_game
from tests.driver import wait_until
from tests.games import game_of

MASTER = Player("Master", Bot.MASTER)
ALL_BOTS = [Player(bot.value, bot) for bot in Bot]
# The person has played a frame; the Master has thrown, and must choose.
MASTER_TO_CHOOSE = "throw 1 2 3 4 5; declare X; throw 6 6 6 1 2"


@pytest.fixture
def slow_bots(launch, monkeypatch):
    for speed in bots.PACE:
        monkeypatch.setitem(bots.PACE, speed, 600_000)


def test_a_person_plays_a_whole_game_against_every_bot(launch):
    play = launch(game_of("", ["Аня", *ALL_BOTS], CLASSIC))
    play.play_to_the_end()
    assert all(total > 0 for total in play.position.totals)


def test_bots_throw_from_the_same_cup(launch):
    play = launch(game_of("throw 1 2 3 4 5", ["Аня", MASTER]))
    play.load("6 6 6 6 6", "6 6 6 6 6", "6 6 6 6 6")
    play.press("X")
    play.wait_for_person()
    assert play.position.totals == (20, 90)


def test_a_bot_waits_to_be_seen_and_space_hurries_it(launch, slow_bots):
    play = launch(game_of(MASTER_TO_CHOOSE, ["Аня", MASTER]))
    wait_until(lambda: play.sitting.solving.is_idle)
    play.press("1")
    assert len(play.moves) == 3
    play.press("Space")
    assert play.moves[3:] == ["declare 6"]


def test_a_table_of_bots_can_be_paused(launch):
    play = launch(game_of("", ALL_BOTS))
    wait_until(lambda: play.moves)
    play.click(play.board.footer.pause)
    moves = play.moves
    wait_until(lambda: play.sitting.solving.is_idle)
    QTest.qWait(30)
    assert (play.moves, "paused" in play.line) == (moves, True)
    play.press("P")
    wait_until(lambda: play.position.finished)


def test_undo_returns_to_the_last_human_choice(launch):
    play = launch(game_of("throw 1 2 3 4 5", ["Аня", MASTER]))
    play.press("X")
    play.wait_for_person()
    play.press("Ctrl+Z")
    play.answer("Take back")
    assert play.moves == ["throw 1 2 3 4 5"]


@pytest.mark.parametrize("speed", ["off", "normal"])
@pytest.mark.parametrize("change", ["undo", "open", "new"])
def test_no_stale_move_lands_after_the_position_changes(launch, tmp_path, change, speed):
    other = tmp_path / "other.khuligan"
    write_game(other, game_of("throw 1 2 3 4 5"))
    play = launch(game_of("throw 1 2 3 4 5", ["Аня", MASTER]), speed=speed)
    play.press("X")
    # The bot's dice are moving, or it is thinking.
    wait_until(lambda: len(play.moves) > 2)
    if change == "undo":
        play.menu("undo")
        play.answer("Take back")
    else:
        play.window.open_file(other) if change == "open" else play.click(play.menu("new").start)
        play.answer("Don’t save")
    wait_until(lambda: play.sitting.solving.is_idle)
    QTest.qWait(30)
    assert play.moves == ([] if change == "new" else ["throw 1 2 3 4 5"])
    play.check_agreement()


def test_a_bot_waits_behind_a_dialog_and_does_not_stall_after_it(launch):
    play = launch(game_of("", ALL_BOTS))
    play.menu("new")
    moves = play.moves
    QTest.qWait(30)
    assert play.moves == moves
    play.press("Esc")
    wait_until(lambda: play.position.finished)


def test_undo_pauses_a_table_of_bots_unless_it_is_cancelled(launch, slow_bots):
    play = launch(game_of("throw 6 6 6 1 2", ALL_BOTS))
    play.menu("undo")
    play.answer("Cancel")
    assert not play.sitting.bots.paused
    play.menu("undo")
    play.answer("Take back")
    assert (play.sitting.bots.paused, play.moves) == (True, [])


def test_the_solver_is_started_again_if_its_process_dies(launch, solving):
    play = launch(game_of("throw 6 6 6 1 2"))
    play.press("H")
    solving._process.kill()
    wait_until(lambda: play.sitting.coach.hint)
    assert play.board.notices.texts == []


def test_a_stray_print_in_the_solvers_process_stalls_nothing(
    launch, solving, tmp_path, monkeypatch
):
    solving.close()
    (tmp_path / "sitecustomize.py").write_text("print('hello', flush=True)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    play = launch(game_of(MASTER_TO_CHOOSE, ["Аня", MASTER]))
    play.wait_for_person()
    assert play.board.notices.texts == []


def test_a_master_plays_on_if_the_solver_cannot_start(launch, solving, monkeypatch):
    solving.close()
    monkeypatch.setattr("sys.executable", "no-such-python")
    play = launch(game_of(MASTER_TO_CHOOSE, ["Аня", MASTER]))
    play.wait_for_person()
    assert "a Master plays as a Regular" in play.board.notices.text.text()
