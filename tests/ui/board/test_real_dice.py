"""Real dice, in the window."""

from khuligan_gui.core.dice import Sector
from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.rules import CLASSIC
from khuligan_gui.core.stakes import Payout, Stakes
from tests.support.driver import wait_until
from tests.support.games import game_of

POT = Stakes(Payout.POT, 10)


def test_a_frame_with_real_dice_by_keys(launch):
    play = launch(game_of(real_dice=True))
    play.press("4", "4", "1", "2", "Return")
    assert (play.moves, sorted(play.board.tray.spread.loose)) == ([], [1, 2, 4, 4])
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
            play.click(play.tile(face))
        play.click(play.board.main)

    play.click(play.board.main)
    enter((2, 3, 4, 5, 5))
    play.click(play.tile(Sector.X))
    for face in (2, 3, 4, 5):
        play.click_die(f"Die {face}")
    play.click(play.board.main)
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


def test_the_undo_button_erases_a_face_that_is_being_entered(launch):
    play = launch(game_of("throw 4 4 1 2 6; declare 4", real_dice=True))
    play.press("3", "3")
    play.click("Undo")
    assert (play.turn.entry.faces, len(play.moves)) == ((3,), 2)
