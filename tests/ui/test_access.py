"""Playing without the mouse, and without seeing."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QApplication,
)

from tests.driver import DIALOGS
from tests.games import game_of, game_with_totals


def tabbed_through(play):
    top, reached = play.activate(), []
    while (widget := top.focusWidget()) not in reached:
        reached.append(widget)
        play.press("Tab")
    return reached


def accessible_name(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def test_tab_goes_over_the_table_in_reading_order(launch):
    play = launch(game_of("throw 4 4 4 4 4"))
    names = [accessible_name(widget).split(",")[0] for widget in tabbed_through(play)]
    sectors = [f"Sector {label}" for label in "123456X"]
    assert names == [
        *("Dice table", *["Die 4"] * 5, *sectors, "Throw all five again"),
        *("Scoresheet", "Log", "Log", "Undo", "Hint"),
    ]


@pytest.mark.parametrize("dialog", DIALOGS)
def test_every_control_of_a_dialog_is_named(launch, dialog):
    play = launch(game_with_totals([3, 1]))
    play.menu(dialog)
    names = [accessible_name(widget) for widget in tabbed_through(play)]
    assert len(names) > 1
    assert all(names)


def test_focus_is_visible_and_comes_home_when_its_button_is_spent(launch):
    play = launch(game_of("throw 4 4 1 2 6"))
    for widget in (play.die_buttons[0], play.board.sheet, play.controls.sectors[4]):
        before = play.window.grab().toImage()
        widget.setFocus(Qt.FocusReason.TabFocusReason)
        assert play.window.grab().toImage() != before
    play.press("Space")
    assert (play.moves[-1], QApplication.focusWidget()) == ("declare 4", play.board.view)


def test_turns_throws_and_scores_are_announced(launch):
    play = launch(game_of())
    play.throw("4 4 1 2 6")
    play.press("4")
    play.throw("4 3 3")
    play.throw("1 5")
    assert play.said[0].startswith("Аня throws 1 2 4 4 6. Declare a sector")
    assert play.said[0].endswith("Open sectors: 1, 2, 3, 4, 5, 6, X.")
    assert (
        play.said[1] == "Аня declares 4. Sector 4: two 4s, 8 points so far. Throw the other dice."
    )
    assert (
        play.said[3]
        == "Аня throws 1 5. Аня: three 4s, +12. Total: 12. Boris’s turn. Throw the five dice."
    )
