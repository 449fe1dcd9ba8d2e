"""Playing without the mouse, and without seeing."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QApplication

from khuligan_gui.control.turn import Phase
from tests.support.driver import wait_until
from tests.support.games import game_of, game_with_totals
from tests.support.tour import POT


def plain(text):
    return text.replace("\u2068", "").replace("\u2069", "")


def listen(play):
    said = []
    play.board.announcer.speech.said.connect(said.append)
    return said


def test_tab_goes_over_the_table_in_reading_order(launch):
    play = launch(game_of("throw 4 4 4 4 4"))
    names = [name.split(",")[0] for name in play.tabbed_through()]
    sectors = [f"Sector {label}" for label in "123456X"]
    assert names == [
        *("Dice table", *["Die 4"] * 5, *sectors, "Throw all five again"),
        *("Scoresheet", "Undo", "Hint", "Menu"),
    ]


def test_tab_reaches_buttons_on_a_mac_too(qapp):
    assert qapp.styleHints().tabFocusBehavior() is Qt.TabFocusBehavior.TabFocusAllControls


def test_focus_is_visible_and_comes_home_when_its_button_is_spent(launch):
    play = launch(game_of("throw 4 4 1 2 6"))
    for widget in (play.die_buttons[0], play.board.sheet, play.tile(4)):
        area = QRect(widget.mapTo(play.window, QPoint()), widget.size())
        before = play.window.grab(area).toImage()
        widget.setFocus(Qt.FocusReason.TabFocusReason)
        assert play.window.grab(area).toImage() != before
    play.press("Space")
    assert (play.moves[-1], QApplication.focusWidget()) == ("declare 4", play.board.tray)


def test_turns_throws_and_scores_are_announced(launch):
    play = launch(game_of())
    said = listen(play)
    play.throw("4 4 1 2 6")
    play.press("4")
    play.throw("4 3 3")
    play.throw("1 5")
    assert said[0].startswith("Аня throws 1 2 4 4 6. Declare a sector")
    assert "Keys for the open sectors: 1, 2, 3, 4, 5, 6, X." in said[0]
    assert said[1].startswith("Аня declares 4. Sector 4: two 4s, 8 points so far. Throw the other")
    assert said[3].startswith("Аня throws 1 5. Аня: three 4s, +12. Total: 12. Boris’s turn. Throw")
    assert play.heard.endswith(" ".join(said))


def test_a_resumed_game_says_the_round_the_turn_and_the_keys(launch):
    said = launch(game_of("throw 1 3 4 5 5; declare X")).heard
    assert said.startswith("Round 1 of 7. Аня’s turn. On the table: 1 3 4 5 5.")
    assert "Keys 1 to 6 keep or let go a die" in said
    assert said.count("Pick the dice to keep") == 1


def test_a_cell_says_its_sector_and_player_and_is_never_called_unselected(launch):
    play = launch(game_of("throw 2 2 2 1 1; declare 2; throw 1 1; throw 1 1"))
    play.board.sheet.setFocus()
    play.press("Down")
    row = play.board.sheet.selectedIndexes()
    names = [plain(cell.data(Qt.ItemDataRole.AccessibleTextRole)) for cell in row]
    assert names == ["Sector 2, Аня: 6", "Sector 2, Boris: open"]


def test_a_die_that_is_only_looked_at_keeps_the_focus_and_space_still_throws(launch):
    play = launch(game_of("throw 4 4 1 2 6; declare 4"))
    play.press("Tab")
    play.screen.refresh()
    assert QApplication.focusWidget() is play.die_buttons[0]
    play.throw("1 2 3")
    assert play.moves[-1] == "throw 1 2 3"


def test_keeping_a_die_does_not_repeat_the_prompt(launch):
    play = launch(game_of("throw 1 3 4 5 5; declare X"))
    assert "Pick the dice" in play.heard
    play.press("3")
    assert plain(play.heard).startswith("Аня keeps 3. Kept: 3. Keys")


def test_a_finished_game_is_told_once(launch):
    heard = launch(game_with_totals([3, 1])).heard
    assert (heard.startswith("Game over."), heard.count("rematch")) == (True, 1)


def test_the_tutor_names_its_keys(launch):
    play = launch(game_of("throw 6 6 6 6 1"), tutor=True)
    play.press("2")
    wait_until(lambda: play.turn.phase is Phase.DOUBT)
    assert play.heard.endswith("the same key once more plays it anyway.")


def test_the_scorepad_echoes_digits_without_its_prompt(launch):
    play = launch(game_of(scorepad=True))
    play.press("4")
    assert play.heard.endswith("type the points and press Enter.")
    play.press("1", "2")
    assert play.heard == "1. 12."


def test_s_says_all_that_is_on_the_table(launch):
    play = launch(game_of("throw 4 4 1 2 6", stakes=POT))
    assert "Pot" not in play.heard
    play.press("S")
    heard = plain(play.heard)
    assert all(part in heard for part in ("Pot: 10", "Аня’s turn", "On the table: 1 2 4 4 6"))


@pytest.mark.parametrize("name", ["<b>", "A&B", "=1+1", "%1", "{0}", "{name}", "<img src=x>"])
def test_a_name_stays_plain_text(launch, name):
    play = launch(game_with_totals([3, 1], players=[name, "Boris"]), log=True)
    headline = play.board.ending.finale.headline
    assert (headline.text(), headline.textFormat()) == (f"{name} wins!", Qt.TextFormat.PlainText)
    assert play.board.sheet.model().headerData(0, Qt.Orientation.Horizontal) == name
    tip = play.board.plaques.of(0).toolTip()
    assert "<" not in tip.removeprefix("<span>").removesuffix("</span>")
    home = play.menu("home")
    assert (name in home.go_on.note, home.go_on.shortcut().isEmpty()) == (True, True)
