"""Plays a whole game by what a real Orca says: python -m tests.trials.screen_reader [en|ru] [ROOT]

ROOT is another system with orca and x11-xkb-utils, made by debootstrap; using it needs root.
tests/support/orca.py lists the other needs. No other Orca may be running.
"""

import re
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from khuligan_gui.core.dice import Sector
from khuligan_gui.core.moves import Keep
from khuligan_gui.i18n import _, set_language
from khuligan_gui.storage.game_file import read_game
from khuligan_gui.wording import events, terms
from tests.support.orca import desktop, plain
from tests.support.screen import running


def pattern(phrase):
    """Finds a phrase of the game's in speech, with a group for each of its fields."""
    return re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^.]+?)", re.escape(phrase))


class Player:
    """Knows only what it has heard."""

    def __init__(self, orca):
        self.orca, self.heard, self.presses = orca, [], 0
        self.to_declare = pattern(_("Keys for the open sectors: {sectors}."))
        self.to_keep = pattern(
            _("Kept: {dice}. Keys 1 to 6 keep or let go a die, and Space throws.")
        )
        self.the_end = pattern(_("Enter starts a rematch."))
        cues = (self.to_declare, self.to_keep, pattern(_("Space throws.")), self.the_end)
        self.any_cue = "|".join(cues)

    def press(self, key, until=""):
        """Gives what is said, up to the awaited words or else to the next word on the keys."""
        self.orca.press(key)
        self.presses += 1
        self.heard.append(said := self.orca.hear_until(until or self.any_cue))
        print(f"{key:9} {said}", flush=True)
        return said

    def play(self, said, until):
        """X is declared first, and then the lowest open sector."""
        while not re.search(until, said):
            if found := re.search(self.to_declare, said):
                sectors = found["sectors"].split(", ")
                said = self.press("x" if "X" in sectors else sectors[0])
            else:
                said = self.press(self._worth_keeping(said) or "space")
        return said

    def _worth_keeping(self, said):
        if kept := re.search(self.to_keep, said):
            throw = re.escape(_("{name} throws {dice}.").format(name="", dice="DICE").strip())
            *_earlier, dice = re.findall(throw.replace("DICE", "([1-6 ]+)"), " ".join(self.heard))
            return min(set(dice) & set("2345") - set(kept["dice"]), default="")
        return ""


@contextmanager
def opened(orca, language):
    command = [sys.executable, "-m", "khuligan_gui", "--seed", "3", "--lang", language]
    with running(command, env=orca.environment, stderr=subprocess.DEVNULL):
        orca.hear_until("|".join((_("Play"), _("Continue"))))
        yield


def look_round(player, game):
    """From the tray: over the dice, and on to the scoresheet."""
    for _die in range(5):
        player.press("Tab", _("Die {face}").format(face="[1-6]"))
    cell = f"{terms.sector_name(Sector(1))}, {game.name(0)}: "
    assert any(cell in player.press("Tab", ".") for _stop in range(12))
    total = f"{_('Total')}, {game.name(0)}: {game.position.totals[0]}"
    said = player.press("ctrl+End", ".") + player.press("Home", re.escape(total))
    assert "not selected" not in said, said


def unheard(game, heard):
    """The moves that were told less often than they were made."""
    steps = map(game.history.step, range(game.history.cursor))
    made = Counter(plain(events.spoken(game, step)) for step in steps)
    return [words for words, times in made.items() for _missed in range(times - heard.count(words))]


def main(language="en", root=None):
    set_language(language)
    with desktop(root) as orca:
        home, player = Path(orca.environment["KHULIGAN_HOME"]), Player(orca)
        (home / "settings.json").write_text('{"speed": "off", "muted": true}')
        second = _("Round {round} of {rounds}").format(round=2, rounds=7)
        with opened(orca, language):
            said = player.play(player.press("Return"), second)
            player.play(said, player.to_declare)
        with opened(orca, language):
            said, game = player.press("Return"), read_game(home / "autosave.khuligan")
            assert second in said, said
            assert _("{name}’s turn").format(name=game.name(0)) in said, said
            look_round(player, game)
            # The rest is played with the focus on a cell, which has to speak too.
            player.play(said, player.the_end)
        game = read_game(home / "autosave.khuligan")
    assert game.position.finished
    steps = map(game.history.step, range(game.history.cursor))
    assert any(isinstance(step.move, Keep) and not step.before.seat for step in steps)
    missed = unheard(game, " ".join(player.heard))
    moves, straight = game.history.cursor, game.position.sheets[0].score(Sector.X)
    print(f"{player.presses} keys, {moves} moves, {straight} in X. Not heard: {missed or 'none'}.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
