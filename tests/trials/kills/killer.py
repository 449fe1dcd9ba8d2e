"""Launches the program again and again on one data folder, kills it, and checks the next launch."""

import json
import multiprocessing
import pkgutil
import random
import time
from collections import Counter
from contextlib import suppress

from khuligan_gui import ui
from tests.trials.kills import life
from tests.trials.kills.facts import stated

# Each errand, and the moments in it at which a kill is aimed.
ERRANDS = {
    "friendly": ("the launch", "a move", "a save", "a take-back", "the end of a friendly game"),
    "hosting": (
        *("coming and going", "a correction at the table", "undoing an ending", "settling"),
        "a correction in the records",
    ),
    "exchange": ("an import", "the same import again", "a backup"),
    "tournament": (
        *("a tournament’s start", "seating a round", "typing totals", "changing tables"),
        *("the end of a tournament game", "a correction in a tournament"),
    ),
    "yard": ("a throw in a match", "the end of a match game", "a match’s next game"),
    "daily": ("a throw in the daily game", "the end of a daily game"),
    "lesson": ("a lesson’s end",),
    "puzzles": ("a puzzle",),
}
AIMS = [(errand, aim) for errand, aims in ERRANDS.items() for aim in aims]
_PATIENCE_SECONDS = 900

# Forking from a process that has the modules already halves the cost of a launch.
_CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
_PROCESSES = multiprocessing.get_context("forkserver" if _CAN_FORK else "spawn")
if _CAN_FORK:
    _views = pkgutil.walk_packages(ui.__path__, f"{ui.__name__}.")
    _PROCESSES.set_forkserver_preload([life.__name__, *(view.name for view in _views)])


class Lost(AssertionError):
    pass


class Computer:
    def __init__(self, folder, seed, fault=None):
        self.folder, self.home, self.chance = folder, folder / "данные", random.Random(seed)
        self._fault, self._tally, self._past = fault, Counter(), []
        # The facts as they were last shown, and the news of a step that was begun since.
        self._shown, self._coming = {}, {}
        self.home.mkdir()
        (self.home / "settings.json").write_text(json.dumps({"muted": True, "speed": "fast"}))

    def survive(self, aims):
        """Two kills in three fall before a chosen step on the disk, and the rest by the clock."""
        for errand, aim in aims:
            most = self.chance.choice((4, 12, 150 if "import" in aim else 30))
            self.kill(
                errand, aim, self.chance.randrange(most) if self.chance.randrange(3) else None
            )
        self.check()
        return self._tally

    def kill(self, errand, aim, steps):
        self._live(errand, aim, steps)
        self._past.append((aim, steps))
        drafts = [draft.unlink() for draft in list(self.folder.rglob(".khuligan-*.tmp"))]
        self._tally.update(("kills", f"kills in {errand}"))
        self._tally["kills inside a file’s write"] += bool(drafts)
        self._tally["kills inside the records’ write"] += any(self.home.glob("*.sqlite-journal"))

    def check(self):
        self._live(None, None, None)
        self._tally.update(f"facts kept: {key[0]}" for key in self._shown if type(key) is tuple)

    def _live(self, errand, aim, steps):
        ours, theirs = _PROCESSES.Pipe(duplex=False)
        orders = (self.folder, self.chance.getrandbits(32), errand, aim, steps, self._fault)
        program = _PROCESSES.Process(target=life.live, args=(theirs, *orders))
        program.start()
        theirs.close()
        with ours:
            try:
                while (word := self._hear(ours)) not in ("aim", "standing"):
                    pass
                if word == "aim":
                    time.sleep(self.chance.uniform(0, self.chance.choice((0.005, 0.03, 0.2))))
            finally:
                program.kill()
                program.join()
            # Whatever it said before it died; the last words may be cut short.
            with suppress(EOFError, OSError):
                while ours.poll():
                    self._hear(ours)

    def _hear(self, pipe):
        assert pipe.poll(_PATIENCE_SECONDS), "the program hangs"
        word, what = pipe.recv()
        if word == "error":
            raise AssertionError(f"after {self._past[-3:]}:\n{what}")
        if word == "found":
            self._compare(what)
        elif word == "coming":
            self._coming |= what
        elif word == "shown":
            self._tally["things shown"] += not what.items() <= self._shown.items()
            self._shown |= what
            if self._coming.items() <= self._shown.items():
                self._coming = {}
        return word

    def _compare(self, found):
        before, after = stated(self._shown), stated(self._shown | self._coming)
        if found not in (before, after):
            keys = before.keys() | after.keys() | found.keys()
            rows = ((key, before.get(key), after.get(key), found.get(key)) for key in keys)
            row = "{}\n  shown:  {}\n  coming: {}\n  found:  {}"
            odd = (row.format(*each) for each in rows if not each[1] == each[2] == each[3])
            raise Lost("\n".join((f"after {self._past[-3:]}", *odd)))
        self._tally["steps stored and not yet shown"] += found != before
        self._shown, self._coming = found, {}
