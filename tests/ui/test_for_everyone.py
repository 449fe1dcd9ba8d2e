"""Languages, themes, sizes, and playing without seeing."""

import re
from itertools import combinations
from math import dist

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAction, QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QWidget,
)

from khuligan_gui.control import preferences
from khuligan_gui.core.evening import Tally
from khuligan_gui.storage.settings import Speed
from khuligan_gui.ui import theme
from khuligan_gui.ui.accidents import Accidents
from khuligan_gui.ui.parts.text import Text
from tests.driver import cells, wait_until
from tests.games import game_of, game_with_totals

DIALOGS = ["new", "evening", "records", "review", "about"]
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


@pytest.mark.parametrize("dialog", DIALOGS)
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


def lightness(widget, x, y):
    return widget.grab().toImage().pixelColor(x, y).lightness()


def test_when_the_system_turns_dark_in_mid_game_nothing_stays_light(launch):
    play = launch(game_of("throw 4 4 1 2 6")._replace(earlier=(Tally("Аня", 1),)))
    play.window.theming.follow_system(Qt.ColorScheme.Light)
    evening = play.menu("evening")
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    play.activate()
    for part in (play.board.view, play.board.sheet, play.board.side.log, evening):
        assert lightness(part, 0, 0) < 80, part
    for widget in (play.board.banner.line, evening.note, evening.settle.parent()):
        image = widget.grab().toImage()
        shades = {
            image.pixelColor(x, y).lightness()
            for x in range(image.width())
            for y in range(image.height())
        }
        assert min(shades) < 60
        assert max(shades) > 180


def test_a_chosen_theme_does_not_follow_the_system_and_is_remembered(launch):
    play = launch()
    play.menu("theme_dark")
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    assert theme.is_dark()
    play.menu("theme_light")
    play.quit()
    assert launch().window.menus.actions["theme_light"].isChecked()
    assert not theme.is_dark()


def linear(colour):
    channels = (colour.redF(), colour.greenF(), colour.blueF())
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def weighed(weights, values):
    return sum(weight * value for weight, value in zip(weights, values, strict=True))


def contrast(*pair):
    dark, light = sorted(weighed((0.2126, 0.7152, 0.0722), linear(colour)) for colour in pair)
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", ["light", "dark"])
def test_all_text_has_enough_contrast(launch, name):
    launch(theme=name)
    c = theme.colours()
    pairs = [(ink, ground) for ink in (c.text, c.muted) for ground in (c.window, c.card, c.button)]
    pairs += [(c.on_accent, c.accent), (c.text, c.warning)]
    for seat in range(len(theme.DARK_SEATS)):
        grounds = (c.window, c.card, c.button, theme.column_tint(seat))
        pairs += [(theme.seat_colour(seat), ground) for ground in grounds]
        pairs.append((c.text, theme.column_tint(seat)))
    assert [(a.name(), b.name()) for a, b in pairs if contrast(a, b) < 4.5] == []


# Machado, Oliveira and Fernandes (2009): full protanopia, deuteranopia and tritanopia.
SIGHTS = [
    ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
    ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
]
XYZ = ((0.434, 0.376, 0.190), (0.2126, 0.7152, 0.0722), (0.018, 0.109, 0.873))


def seen(colour, sight):
    """In CIELAB, where a distance of 2 is just noticeable."""
    light = [min(1, max(0, weighed(row, linear(colour)))) for row in sight]
    x, y, z = (
        v ** (1 / 3) if (v := weighed(row, light)) > 0.008856 else 7.787 * v + 16 / 116
        for row in XYZ
    )
    return (116 * y - 16, 500 * (x - y), 200 * (y - z))


@pytest.mark.parametrize("seats", [theme.DARK_SEATS, theme.LIGHT_SEATS])
def test_the_colour_blind_can_tell_the_players_apart(seats):
    gaps = (
        dist(seen(a, sight), seen(b, sight)) for sight in SIGHTS for a, b in combinations(seats, 2)
    )
    assert min(gaps) > 15


def test_motion_is_off_by_default_where_the_system_asks_for_less(launch, monkeypatch):
    monkeypatch.setattr(preferences, "system_wants_less_motion", lambda: True)
    play = launch(speed=None)
    play.press("Space")
    assert not play.sitting.shown.rolling
    play.menu("speed_fast")
    assert play.sitting.preferences.speed is Speed.FAST


def test_no_timer_runs_when_the_table_is_idle(launch):
    play = launch(game_of("throw 1 2 3 4 5"), speed="fast")
    play.press("X")
    motions = (
        play.table.throwing,
        play.table.sliding,
        play.table.celebrating,
        play.board.flight.motion,
    )
    assert any(motion.is_running for motion in motions)
    wait_until(lambda: not any(motion.is_running for motion in motions))
    owners = (play.window, *play.sitting)
    assert not any(timer.isActive() for owner in owners for timer in owner.findChildren(QTimer))


@pytest.mark.parametrize("size", [(683, 340), (800, 560), (3840, 2160)])
@pytest.mark.parametrize("seats", [1, 12])
def test_everything_fits_the_window_and_grows_with_it(launch, size, seats):
    play = launch(game_of("throw 4 4 1 2 6", ["Щ" * 64] * seats), lang="ru")
    play.window.setMinimumSize(0, 0)
    play.window.setFixedSize(*size)
    for _pass in range(3):
        play.activate()
    board = play.board
    for part in (
        board.findChildren(QAbstractButton) + board.findChildren(Text) + [board.sheet.viewport()]
    ):
        if part.isVisible() and part.mask().isEmpty():
            assert part.visibleRegion().boundingRect() == part.rect(), part.accessibleName()
    assert play.die_buttons[0].height() > size[1] / 14
    assert not board.sheet.horizontalScrollBar().isVisible()


def test_the_windows_place_is_remembered(launch):
    play = launch()
    play.window.setMinimumSize(0, 0)
    play.window.setGeometry(5, 70, 790, 600)
    place = play.window.geometry()
    play.quit()
    assert launch().window.geometry() == place


def test_full_screen_is_entered_and_left(launch):
    play = launch()
    play.press("F11")
    assert play.window.isFullScreen()
    play.press("Esc")
    assert not play.window.isFullScreen()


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


def test_an_unexpected_error_is_told_once_logged_and_keeps_the_game(launch, home):
    play, accidents = launch(game_of("throw 4 4 1 2 6")), Accidents(home)
    accidents.window = play.window
    for _time in range(2):
        accidents(KeyError, KeyError("surprise"), None)
    wait_until(lambda: play.dialog)
    assert "Your game is kept" in play.answer("OK")
    assert play.dialog is None
    assert (home / "errors.log").read_text(encoding="utf-8").count("KeyError: 'surprise'") == 1
    play.press("4")
    play.check_agreement()


def test_the_licence_is_reached_from_about(launch):
    play = launch()
    play.click(play.menu("about").licences)
    assert "MIT License" in play.dialog.text.toPlainText()
