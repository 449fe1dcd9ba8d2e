from khuligan_gui.core.players import MAX_PLAYERS, Bot, Player
from khuligan_gui.core.rules import CLASSIC, Rules
from khuligan_gui.core.stakes import Payout, Stakes
from tests.games import game_of


def names(play):
    return [player.name for player in play.game.setup.players]


def test_players_are_added_renamed_reordered_and_removed(launch):
    play = launch(game_of("", ["Аня", "Boris"]))
    dialog = play.menu("new")
    rows = dialog.seats.rows
    play.click(dialog.add_person)
    play.press("Shift+V", "E", "R", "A")
    play.click(rows[2].up)
    play.click(rows[0].remove)
    play.click(dialog.add_bot)
    play.click(dialog.start)
    assert [name.lower() for name in names(play)] == ["vera", "boris", "regular"]
    assert play.game.setup.players[2].bot is Bot.REGULAR


def test_enter_goes_through_the_names_and_then_starts(launch):
    play = launch()
    play.press("Ctrl+N", "A", "Return", "B", "Return")
    assert (names(play), play.dialog) == (["a", "b"], None)


def test_empty_and_equal_names_are_handled_kindly(launch):
    play = launch()
    dialog = play.menu("new")
    dialog.count.setValue(3)
    play.type(dialog.seats.rows[0].name, "Аня")
    play.type(dialog.seats.rows[2].name, " аня ")
    assert "“аня 2”" in dialog.remark.text()
    play.click(dialog.start)
    assert names(play) == ["Аня", "Player 2", "аня 2"]


def test_the_last_player_cannot_be_removed_and_the_table_has_a_limit(launch):
    play = launch(game_of("", ["A"]))
    dialog = play.menu("new")
    assert not dialog.seats.rows[0].remove.isEnabled()
    dialog.count.setValue(MAX_PLAYERS - 1)
    play.click(dialog.add_person)
    play.press("Z")
    assert not dialog.add_person.isEnabled()
    assert "1000 players is the limit" in dialog.remark.text()
    play.click(dialog.start)
    assert (len(names(play)), names(play)[-1]) == (MAX_PLAYERS, "z")


def test_tab_reaches_the_seats_that_are_scrolled_out_of_view(launch):
    play = launch(game_of("", list("ABCDEFGH")))
    dialog = play.menu("new")
    reached = set()
    for _tab in range(45):
        reached.add(dialog.focusWidget().accessibleName())
        play.press("Tab")
    assert {f"Name of player {number}" for number in range(1, 9)} <= reached


def test_stakes_and_house_rules_are_folded_away_until_asked_for(launch):
    play = launch()
    dialog = play.menu("new")
    assert not dialog.rules.isVisible()
    assert not dialog.stakes.isVisible()
    for box in (dialog.house_rules, dialog.for_stakes, dialog.rules.bonus_throws):
        box.click()
    dialog.rules.hooligan_points.setValue(30)
    dialog.stakes.kind.setCurrentIndex(2)
    dialog.stakes.amount.setValue(5)
    play.click(dialog.start)
    assert play.game.setup.rules == Rules(bonus_throws=False, hooligan_points=30)
    assert play.game.setup.stakes == Stakes(Payout.LOSER_PAYS, 5)
    assert "five hits end the frame" in play.board.footer.remarks.text()
    dialog = play.menu("new")
    dialog.house_rules.click()
    play.click(dialog.start)
    assert play.game.setup.rules == CLASSIC


def test_the_players_and_rules_are_remembered(launch, home):
    play = launch(game_of("", ["Аня", Player("R", Bot.MASTER)], Rules(hooligan_points=7)))
    play.click(play.menu("new").start)
    setup = play.game.setup
    play.quit()
    (home / "autosave.khuligan").unlink()
    assert launch().game.setup == setup


def test_a_game_under_way_is_not_dropped_without_a_word(launch):
    play = launch(game_of("throw 4 4 1 2 6"))
    play.click(play.menu("new").start)
    assert "not finished" in play.answer("Cancel")
    assert len(play.moves) == 1
    play.click(play.menu("new").start)
    play.answer("Don’t save")
    assert play.moves == []
