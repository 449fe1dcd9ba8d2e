"""Kills the real program at random moments: python -m tests.trials.kills [COUNT]

The program plays by itself, and says what it has shown. A third of the kills come at any moment,
a third during a save, and a third as a game ends. One data folder lives through them all.
"""

import json
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from khuligan_gui.storage import statistics
from khuligan_gui.storage.game_file import read_game
from khuligan_gui.storage.records import Records
from tests.games import ROOT

AIMS = ("any moment", "saving", "ending")


def say(**what):
    os.write(1, json.dumps(what).encode() + b"\n")


def play_until_killed(saved, seed):
    from PySide6.QtCore import QTimer

    from khuligan_gui.app import launch
    from khuligan_gui.control import play
    from khuligan_gui.control.intents import Verb
    from khuligan_gui.core.moves import Declare, Throw
    from khuligan_gui.storage.user_file import stamp_of
    from khuligan_gui.ui.shell.navigator import Place

    play.SETTLING_SECONDS, chance = 0, random.Random(seed)

    def drive(p):
        shown = p.controller.shown

        def tell():
            game = p.controller.game if shown.staged else shown.game
            moves = [move.text for move in game.history.moves]
            say(shown=game.id, moves=moves, finished=game.position.finished)

        def act():
            position = p.controller.game.position
            if shown.staged:
                p.play.act(Verb.SKIP)
            elif position.finished:
                p.play.act(Verb.GO_ON)
            elif chance.random() < 0.1:
                say(aim="saving")
                p.saving.save(saved, stamp_of(saved))
            elif position.declarable:
                p.play.act(Declare(chance.choice(position.declarable)))
            else:
                if position.play(Throw((1,) * position.dice_to_throw)).finished:
                    say(aim="ending")
                p.play.act(Verb.THROW)

        p.navigator.switch(Place.PLAY)
        shown.changed.connect(tell)
        tell()
        say(aim="any moment")
        timer = QTimer(p.window, interval=0, timeout=act)
        timer.start()

    launch.run(None, seed, "en", opened=drive)


def run(count, folder):
    home, saved = folder / "данные", folder / "моя игра.khuligan"
    environment = os.environ | {"KHULIGAN_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    home.mkdir()
    table = {"players": [{"name": "Аня"}, {"name": "Boris"}]}
    (home / "settings.json").write_text(json.dumps({"muted": True, "table": table}))
    chance, tally, finished, kept = random.Random(1), Counter(), set(), None
    for number in range(count):
        aim = AIMS[number % len(AIMS)]
        command = [sys.executable, "-m", __spec__.name, "--play", str(saved), str(number)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, cwd=ROOT, env=environment, **pipes) as program:
            said = []
            while not said or said[-1].get("aim") != aim:
                said.append(json.loads(program.stdout.readline()))
            time.sleep(chance.uniform(0, {"any moment": 0.3, "saving": 0.003}.get(aim, 0.012)))
            program.kill()
            said += [json.loads(line) for line in program.stdout if line.endswith(b"\n")]
        shown = [line for line in said if "shown" in line]
        if kept:
            assert (shown[0]["shown"], shown[0]["moves"]) == kept, "it resumed something else"
        finished |= {line["shown"] for line in shown if line["finished"]}
        tally["kills"] += 1
        tally["kills inside a file's write"] += _swept(folder.rglob(".khuligan-*.tmp"))
        tally["kills inside the records' write"] += (home / "records.sqlite-journal").exists()
        tally["positions shown"] += len(shown)
        kept = _check(home, saved, shown[-1], finished)
    tally["games finished"] = len(finished)
    return tally


def _swept(drafts):
    return bool([draft.unlink() for draft in list(drafts)])


def _check(home, saved, shown, finished):
    """Returns the game that the next launch must resume."""
    assert not list(home.glob("damaged-*"))
    if saved.exists():
        read_game(saved)
    slots = list(home.glob("*.khuligan"))
    if not slots:
        assert not shown["moves"]
        return None
    (game,) = map(read_game, slots)
    moves = [move.text for move in game.history.moves]
    if game.id == shown["shown"]:
        assert moves[: len(shown["moves"])] == shown["moves"], "a move that was shown is lost"
    else:
        assert shown["finished"], "a game was dropped"
    records = Records(home)
    results = Counter(result.game_id for result in statistics.all_results(records))
    assert finished <= results.keys() <= finished | {game.id}, "a game is lost or recorded twice"
    assert set(results.values()) <= {2}
    with closing(sqlite3.connect(home / "records.sqlite")) as db:
        assert (db.execute("PRAGMA integrity_check").fetchone(), records.damage) == (("ok",), [])
    return game.id, moves


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        play_until_killed(Path(sys.argv[2]), int(sys.argv[3]))
    else:
        with tempfile.TemporaryDirectory() as temporary:
            for what, number in run(int(*sys.argv[1:] or [500]), Path(temporary)).items():
                print(f"{what}: {number}")
        print("Nothing was lost.")
