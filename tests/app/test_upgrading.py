"""The first launch over an earlier release's records."""

import shutil
from threading import Event

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from khuligan_gui.app import upgrading
from khuligan_gui.storage.tables import upgrade
from tests.support.driver import wait_until
from tests.support.games import DATA


def cards():
    shown = (widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
    return [widget for widget in shown if isinstance(widget, upgrading.UpgradeCard)]


def test_a_long_upgrade_shows_its_progress_and_drops_no_file(
    launch, qapp, home, saved, monkeypatch
):
    shutil.copytree(DATA / "format-1" / "home", home)
    was_seen, fill_game = Event(), upgrade._fill_game

    def slowly(db, number, known):
        assert number < 5 or was_seen.wait(60)
        fill_game(db, number, known)

    def look():
        if not was_seen.is_set() and any(0 < card.meter.value() < 1000 for card in cards()):
            qapp.file_opened.emit(saved)
            was_seen.set()

    monkeypatch.setattr(upgrade, "_fill_game", slowly)
    monkeypatch.setattr(upgrading, "UNNOTICED", 0)
    timer = QTimer(interval=1)
    timer.timeout.connect(look)
    timer.start()
    play = launch()
    timer.stop()
    assert (was_seen.is_set(), cards()) == (True, [])
    assert not play.program.recording.records.is_old
    wait_until(lambda: play.dialog or play.game.name(0) == "Vera")
