"""Frames, moves and the records, timed inside the real program. Run by the benchmark."""

import json
import sys
import time
from statistics import quantiles

from khuligan_gui import app
from khuligan_gui.control import hand
from khuligan_gui.core.game import new_id
from khuligan_gui.core.rules import CLASSIC
from khuligan_gui.storage.autosave import Kept
from khuligan_gui.storage.records import insert
from tests.games import random_game

_FRAME_MS = 16


def timed(work):
    """Milliseconds for the work and for painting what it changed."""
    began = time.perf_counter()
    work()
    # Once for the scene to say what changed, and once to paint it.
    for _pass in range(2):
        app.QApplication.processEvents()
    return 1000 * (time.perf_counter() - began)


def p95(times):
    return quantiles(times, n=20)[-1]


def move(window):
    position, controls = window.sitting.controller.game.position, window.board.controls
    (controls.sectors[position.declarable[0]] if position.declarable else controls.throw).click()


def frames(window):
    """Throws of five dice, the worst case, with the last five being gathered."""
    times, throwing, controller = [], window.board.view.table.throwing, window.sitting.controller
    controller.start(random_game(1, 30, CLASSIC, stop=1))
    for _throw in range(20):
        timed(controller.throw)
        throwing.pause()
        for at in range(0, throwing.duration(), _FRAME_MS):
            times.append(timed(lambda at=at: throwing.setCurrentTime(at)))
        throwing.stop()
        controller.catch_up()
    return {"frame of a throw, 95%": p95(times)}


def moves(window):
    """From the click to the move's first picture, late in the game, when the file is longest."""
    figures = {}
    for players, left in ((2, 50), (1000, 220)):
        game, times = random_game(1, players), []
        while len(times) < 150:
            window.sitting.keeper.start(Kept(game.at(game.history.cursor - left).branch()))
            timed(lambda: None)
            while not window.sitting.controller.game.position.finished:
                times.append(timed(lambda: move(window)))
                timed(window.sitting.controller.catch_up)
        figures[f"move with its autosave, {players} players, 95%"] = p95(times)
    return figures


def records(window):
    games = [random_game(seed, ["Аня", "Boris", f"Guest {seed % 20}"]) for seed in range(100)]

    def fill(db):
        for number in range(10_000):
            insert(db, games[number % len(games)]._replace(id=new_id()))
        db.execute("UPDATE games SET judged = 1")
        db.execute("UPDATE results SET luck = total - 67, lost = seat")

    window.sitting.recorder.records.run(fill, writes=True)

    def open_and_paint():
        window.commands.records()
        app.QApplication.activeModalWidget().grab()

    figures = {"records of 10,000 games, opened": timed(open_and_paint)}
    tabs = app.QApplication.activeModalWidget().tabs
    turns = (timed(lambda n=n: tabs.setCurrentIndex(n)) for n in range(1, tabs.count()))
    return figures | {"records of 10,000 games, slowest tab": max(turns)}


def run(window):
    hand.SETTLING_SECONDS = 0
    window.resize(1280, 800)
    deadline = time.monotonic() + 1
    while time.monotonic() < deadline:
        timed(lambda: time.sleep(0.01))
    try:
        print(
            json.dumps({k: v for name in sys.argv[1:] for k, v in globals()[name](window).items()})
        )
    finally:
        app.QApplication.exit()


if __name__ == "__main__":
    sys.exit(app.run(None, 1, "en", run))
