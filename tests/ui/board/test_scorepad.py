"""The scorepad with a bot at the table, and a host who does not wait for it."""

import pytest

from khuligan_gui.control.hosting import Hosting
from khuligan_gui.control.turn import Phase
from khuligan_gui.core.players import Bot, Player
from tests.support.driver import wait_until
from tests.support.games import game_of


def with_bot(level=Bot.NOVICE):
    return game_of("", ["Аня", Player("Boris", stand_in=level), "Vera"], scorepad=True)


def written(play):
    return [move for move in play.moves if move.startswith(("score", "correct"))]


def while_the_bot_throws(launch, level=Bot.NOVICE):
    play = launch(with_bot(level), speed="normal")
    play.press("3", "9", "Return", "Space")
    wait_until(lambda: play.turn.phase is Phase.ROLLING)
    return play


def test_the_sheet_stays_large_and_the_bots_dice_are_thrown_beside_it(launch):
    play = launch(game_of("", ["Аня", "Boris", "Vera"], scorepad=True))
    large = play.board.paper.geometry()
    p = play.program
    Hosting(p.controller, p.play, p.recording).stand_in(1, Bot.NOVICE)
    board = play.board
    assert (board.paper.geometry(), board.tray.isVisible()) == (large, True)
    others = (board.paper, board.main, play.screen.side.panel)
    assert not any(board.tray.geometry().intersects(part.geometry()) for part in others)


@pytest.mark.parametrize("level", [Bot.NOVICE, Bot.MASTER])
def test_scores_typed_while_a_bot_throws_are_written_whole_after_its_frame(launch, level):
    play = while_the_bot_throws(launch, level)
    play.press("4", "1", "2", "Return", "5", "1", "0", "Return")
    wait_until(lambda: len(written(play)) == 3, 20)
    assert written(play) == ["score 3 9", "score 4 12", "score 5 10"]


def test_a_score_begun_in_a_bots_turn_and_ended_after_it_is_written_whole(launch):
    play = launch(with_bot(), speed="normal")
    play.press("3", "9", "Return", "4")
    play.wait_for_person()
    play.press("1", "2", "Return")
    assert written(play) == ["score 3 9", "score 4 12"]


@pytest.mark.parametrize(
    ("row", "seat", "move"), [(3, 2, "score 4 12"), (2, 0, "correct 0 3 3 12")]
)
def test_a_cell_clicked_while_a_bot_throws_takes_the_points_typed_next(launch, row, seat, move):
    play = while_the_bot_throws(launch)
    play.click_row(play.board.sheet, row, seat)
    play.press("1", "2", "Return")
    play.wait_for_person()
    assert written(play) == ["score 3 9", move]


def test_points_meant_for_another_players_empty_cell_are_not_taken_for_a_sector(
    launch, monkeypatch
):
    play = launch(game_of(scorepad=True))
    monkeypatch.setattr("khuligan_gui.control.play.SETTLING_SECONDS", 60)
    play.click_row(play.board.sheet, 3, 1)
    play.press("1", "2", "Return")
    assert (play.moves, "Аня" in play.line, "Not this time" in play.line) == ([], True, True)
    play.press("4", "8", "Return")
    assert play.moves == ["score 4 8"]
