"""The window's size, place and motion, and what it says when things go wrong."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
)

from khuligan_gui.control import preferences
from khuligan_gui.storage.game_file import read_game
from khuligan_gui.storage.settings import Speed
from khuligan_gui.ui.accidents import Accidents
from khuligan_gui.ui.parts.text import Text
from tests.driver import wait_until
from tests.games import ROOT, game_of, game_with_totals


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


def test_the_review_grows_with_its_window_too(launch):
    play = launch(game_with_totals([3, 1]))
    review, heights = play.menu("review"), []
    for size in ((800, 560), (2400, 1680)):
        review.setFixedSize(*size)
        for _pass in range(3):
            play.activate()
        heights.append(review.banner.headline.height())
    assert heights[1] > 2 * heights[0]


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


FAULTY = """
from PySide6.QtCore import QTimer
from khuligan_gui import app

def play(window):
    window.sitting.preferences.set(muted=True)
    window.board.controls.throw.click()
    window.board.view.felt_clicked.connect(lambda: 1 / 0)
    window.board.view.felt_clicked.emit()

    def read():
        print(app.QApplication.activeModalWidget().text())
        app.QApplication.exit()
    QTimer.singleShot(0, read)

app.run(None, 1, "en", play)
"""


def test_an_error_in_the_real_program_reaches_that_message(home):
    environment = os.environ | {"PYTHONUTF8": "1"}
    said = subprocess.check_output([sys.executable, "-c", FAULTY], cwd=ROOT, env=environment)
    assert b"Something unexpected went wrong" in said
    assert "ZeroDivisionError" in (home / "errors.log").read_text(encoding="utf-8")
    assert read_game(home / "autosave.khuligan").history.cursor == 1


def test_the_licence_is_reached_from_about(launch):
    play = launch()
    play.click(play.menu("about").licences)
    assert "MIT License" in play.dialog.text.toPlainText()


SCALED = """
import sys
from pathlib import Path
from tests.trials.offstage import launcher
with launcher(Path(sys.argv[1])) as launch:
    play = launch(lang="ru")
    screen = play.window.screen().availableSize()
    tops = [play.window]
    for name in ("new", "records"):
        tops.append(play.menu(name))
    print(all(top.size().boundedTo(screen) == top.size() for top in tops))
    # The felt's specks are a pixel each; if it were stretched, neighbours would be alike.
    felt = play.board.view.grab().toImage()
    row = [felt.pixel(x, felt.height() // 8) for x in range(felt.width() // 4, felt.width() // 2)]
    print(sum(a == b for a, b in zip(row, row[1:])) / len(row) < 0.2)
"""


@pytest.mark.parametrize("scale", ["1.25", "1.5", "2"])
def test_a_small_scaled_screen_holds_the_window_and_is_sharp(tmp_path, home, scale):
    screen = {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768}
    (tmp_path / "screen.json").write_text(json.dumps({"screens": [screen]}))
    environment = os.environ | {"QT_SCALE_FACTOR": scale, "PYTHONPATH": str(ROOT)}
    environment["QT_QPA_PLATFORM"] = "offscreen:configfile=screen.json"
    command = [sys.executable, "-c", SCALED, home]
    assert subprocess.check_output(command, cwd=tmp_path, env=environment).split() == [b"True"] * 2
