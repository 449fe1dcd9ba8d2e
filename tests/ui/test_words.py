"""Both languages, and names that are never markup."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QLabel,
    QWidget,
)

from tests.driver import DIALOGS, cells
from tests.games import game_of, game_with_totals

# What is the same in both languages.
NOT_WORDS = re.compile(
    r"X|Enter|Esc|Backspace|English|Language|P?D?F|CSV|Qt|PySide|MIT|GNU|LGPL|\t\w|«.*»"
)


def texts(top):
    shown = [widget for widget in top.findChildren(QWidget) if widget.isVisible()]
    found = [top.windowTitle(), *(widget.accessibleName() for widget in shown)]
    found += [widget.text() for widget in shown if isinstance(widget, QLabel | QAbstractButton)]
    return found + [action.text().replace("&", "") for action in top.findChildren(QAction)]


def english(top):
    return [text for text in texts(top) if re.search("[A-Za-z]", NOT_WORDS.sub("", text))]


@pytest.mark.parametrize("dialog", [*DIALOGS, "open", "save_as"])
def test_the_language_is_switched_whole_without_a_restart(launch, dialog):
    play = launch(game_with_totals([3, 1], players=["Аня", "Борис"]), graph=True)
    play.menu("language_ru")
    play.press("Shift")
    assert (play.headline, english(play.window)) == ("Побеждает Аня!", [])
    assert english(play.menu(dialog)) == []


def test_qts_own_dialogs_and_the_open_rules_page_follow_the_language(launch):
    play = launch(game_of("throw 4 4 1 2 6"))
    play.press("F1")
    page = play.window.commands.rules_page.page
    assert "How to play" in page.toPlainText()
    play.menu("language_ru")
    assert "Как играть" in page.toPlainText()
    assert not re.search(r"[{\[]", page.toPlainText())
    play.press("Ctrl+Z")
    play.answer("Отмена")


def test_the_language_is_remembered_but_not_one_given_for_a_run(launch):
    launch(lang="ru").quit()
    play = launch()
    assert play.headline == "Player 1’s turn"
    play.menu("language_ru")
    assert play.headline == "Ходит Игрок 1"
    play.quit()
    assert launch().headline == "Ходит Игрок 1"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_two_entries_of_a_menu_share_a_letter(launch, language):
    bar = launch(lang=language).window.menuBar()
    menus = [bar]
    for menu in menus:
        menus += [action.menu() for action in menu.actions() if action.menu()]
        letters = re.findall(r"&(\w)", " ".join(action.text() for action in menu.actions()).lower())
        assert len(letters) == len(set(letters)), letters


@pytest.mark.parametrize("name", ["<b>", "A&B", "=1+1", "%1", "{0}", "{name}", "<img src=x>"])
def test_a_name_stays_plain_text(launch, name):
    play = launch(game_with_totals([3, 1], players=[name, "Boris"]))
    assert play.headline == f"{name} wins!"
    assert play.board.sheet.model().headerData(0, Qt.Orientation.Horizontal) == name
    for dialog in (None, "records", "review"):
        top = play.menu(dialog) if dialog else play.window
        if dialog == "records":
            top.people.table.selectRow([row[0] for row in cells(top.people.table)].index(name))
        labels = [label for label in top.findChildren(QLabel) if name in label.text()]
        assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
        assert not any(name in button.text() for button in top.findChildren(QAbstractButton))
        play.press("Esc")
