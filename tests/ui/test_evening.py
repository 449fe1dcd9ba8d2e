"""Stakes, the evening and real dice, in the window."""

import pytest
from khuligan_gui.scene.die import Lies
from PySide6.QtGui import QGuiApplication
from tests.driver import cells, wait_until

from khuligan_gui.core.dice import Sector
from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.rules import CLASSIC
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.storage.game_file import read_game, write_game
from tests.games import game_of, game_with_totals

POT = Stakes(Payout.POT, 10)


def test_the_ending_shows_who_won_and_lost_what(launch):
    play = launch(game_with_totals([1, 3, 2], stakes=POT))
    assert cells(play.board.ending.standings) == [
        ["1", "P2", "3", "+20"],
        ["2", "P3", "2", "−10"],
        ["3", "P1", "1", "−10"],
    ]
    play.press("Ctrl+C")
    assert QGuiApplication.clipboard().text().splitlines()[:2] == [
        "P2 wins!",
        "1. P2 — 3, chips: +20",
    ]


def test_unsettled_chips_are_not_dropped_without_a_word(launch):
    play = launch(game_with_totals([1, 3], stakes=POT))
    dialog = play.menu("new")
    dialog.same_evening.click()
    play.click(dialog.start)
    assert "chips are not settled" in play.answer("Cancel")
    assert play.game.evening


def test_a_frame_with_real_dice_by_keys(launch):
    play = launch(game_of(real_dice=True))
    play.press("4", "4", "1", "2", "Return")
    assert (play.moves, play.dice(Lies.LOOSE)) == ([], [1, 2, 4, 4])
    play.press("5", "3")
    assert "only the dice just thrown; their number is 5" in play.line
    play.press("Backspace", "6", "Return", "4")
    assert "Throw 3 dice of your own" in play.line
    play.press("4", "3", "3", "Return", "1", "5", "Return")
    assert play.moves == ["throw 4 4 1 2 6", "declare 4", "throw 4 3 3", "throw 1 5"]
    assert (play.autosave.setup.real_dice, play.dialog) == (True, None)


def test_real_dice_by_clicks_with_a_late_declaration_and_a_keep(launch):
    play = launch(game_of("throw 1 1 2 2 6", real_dice=True))

    def enter(faces):
        for face in faces:
            play.click(play.controls.sectors[Sector(face)])
        play.click(play.controls.throw)

    play.click(play.controls.throw)
    enter((2, 3, 4, 5, 5))
    play.click(play.controls.sectors[Sector.X])
    for face in (2, 3, 4, 5):
        play.click_die(f"Die {face}")
    play.click(play.controls.throw)
    enter((6,))
    assert play.moves[1:] == ["throw 2 3 4 5 5", "declare X", "keep 2 3 4 5", "throw 6"]


def test_in_x_enter_ends_the_keeping_and_begins_the_throw(launch):
    play = launch(game_of("throw 2 3 4 5 5; declare X", real_dice=True))
    play.press("2", "3", "4", "5", "Return", "6", "Return")
    assert play.position.totals == (20, 0)


def test_backspace_takes_back_the_choice_to_throw_real_dice(launch):
    play = launch(game_of("throw 4 4 1 2 6", real_dice=True))
    play.press("Space", "3", "Backspace", "Backspace")
    play.check_agreement()
    play.press("4")
    assert play.moves[-1] == "declare 4"


def test_undo_mends_a_typo_even_for_stakes_and_is_no_take_back(launch):
    play = launch(game_of("throw 4 4 1 2 6", real_dice=True, stakes=POT))
    play.press("Ctrl+Z")
    assert (play.dialog, play.moves, play.game.take_backs) == (None, [], 0)


def test_real_dice_are_coached_as_ever(launch):
    play = launch(game_of("throw 6 6 6 6 1", real_dice=True))
    play.press("H")
    wait_until(lambda: play.line.startswith("Hint: declare 6."))


def test_bots_throw_the_programs_dice_at_a_table_of_real_dice(launch):
    play = launch(game_of("", ["Аня", Player("R", Bot.REGULAR)], CLASSIC, real_dice=True))
    play.load("1 1 1 1 1")
    play.press("6", "6", "6", "6", "6", "Return")
    play.wait_for_person()
    assert play.moves == ["throw 6 6 6 6 6", "throw 1 1 1 1 1"]


@pytest.mark.parametrize("stakes", [POT, None])
@pytest.mark.parametrize("way", ["open", "new", "play on"])
def test_after_a_rematch_the_evening_is_not_dropped_without_a_word(launch, tmp_path, stakes, way):
    write_game(other := tmp_path / "other.khuligan", game_of("throw 1 1 1 1 1"))
    play = launch(game_with_totals([1, 3], stakes=stakes))
    play.press("Return")
    if way == "open":
        play.window.open_file(other)
    elif way == "new":
        play.menu("new").same_evening.click()
        play.click(play.dialog.start)
    else:
        play.window.commands.review_game(play.window, read_game(other))
        play.click(play.dialog.play_on)
    assert "evening" in play.answer("Cancel")
    play.quit()
    play = launch(file=other)
    play.click(play.board.notices.offer)
    assert [tally.wins for tally in play.game.evening] == [0, 1]


def test_chips_stay_with_players_who_have_the_programs_names_when_one_leaves(launch):
    names = ["Player 1", "Player 2", "Player 3"]
    play = launch(game_with_totals([1, 3, 2], players=names, stakes=POT))
    dialog = play.menu("new")
    play.click(dialog.seats.rows[0].remove)
    play.click(dialog.start)
    assert play.game.people == names[1:]


def test_two_seats_of_one_name_in_a_file_keep_two_accounts():
    game = game_with_totals([1, 3], players=["Аня", "аня"], stakes=POT)
    assert [(tally.name, tally.chips) for tally in game.evening] == [("Аня", -10), ("аня 2", 10)]


def test_a_settled_game_cannot_be_undone_and_its_file_is_not_left_owing(launch, tmp_path):
    write_game(
        path := tmp_path / "owed.khuligan", game_with_totals([1, 3], stakes=POT, real_dice=True)
    )
    play = launch(file=path)
    play.sitting.controller.settle_up()
    play.press("Ctrl+Z")
    assert play.position.finished
    play.window.open_file(path)
    assert "has changed since" in play.answer("Save")
    assert play.game.evening == read_game(path).evening == ()


def test_the_undo_button_erases_a_face_that_is_being_entered(launch):
    play = launch(game_of("throw 4 4 1 2 6; declare 4", real_dice=True))
    play.press("3", "3")
    play.click(play.board.footer.undo)
    assert (play.sitting.hand.entered, len(play.moves)) == ((3,), 2)
