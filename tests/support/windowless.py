"""A game played through the controller alone, with no window."""

from PySide6.QtCore import QObject

from khuligan_gui.control.bots import Bots
from khuligan_gui.control.coach import Coach
from khuligan_gui.control.controller import Controller
from khuligan_gui.control.play import Play
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.recording import Recording
from khuligan_gui.control.saving import Saving
from khuligan_gui.core.undo import undo
from khuligan_gui.storage.autosave import Autosave, Kept
from khuligan_gui.storage.game_file import read_game
from tests.support.driver import LoadedCup, delete_closed, wait_until


class Windowless:
    """With `is_staged`, the test ends each beat itself, as a view would; else they end at once."""

    def __init__(self, home, solving, game, is_staged=False, cup=None, **settings):
        self.solving, self.preferences = solving, Preferences(home)
        self.preferences.set(speed="off", **settings)
        self.saving, self.recording = Saving(home, Autosave(home), Kept(game)), Recording(home)
        self.controller = Controller(game, cup or LoadedCup(), self.saving, self.recording)
        self.shown = self.controller.shown
        self.bots = Bots(self.controller, solving, self.preferences)
        self.coach = Coach(self.controller, solving, self.preferences)
        self.play = Play(self.controller, self.coach, self.bots)
        if not is_staged:
            self.shown.rolled.connect(self.shown.land)
            self.shown.counted.connect(self.shown.catch_up)
        self.bots.begin()

    @property
    def game(self):
        return self.controller.game

    @property
    def position(self):
        return self.game.position

    @property
    def turn(self):
        return self.play.turn

    @property
    def moves(self):
        return [move.text for move in self.game.history.moves]

    @property
    def autosave(self):
        return read_game(self.saving.autosave.slot)

    def act(self, *intents):
        for intent in intents:
            self.play.act(intent)

    def press(self, *keys):
        """By their names in a Turn: "4", "space", "enter"."""
        for key in keys:
            if key in self.turn.keys:
                self.act(self.turn.keys[key])

    def load(self, *throws):
        self.controller.cup.loaded += [tuple(map(int, dice.split())) for dice in throws]

    def throw(self, dice):
        self.load(dice)
        self.press("space")

    def undo(self):
        self.controller.go_back(undo(self.game))

    def wait_for_person(self):
        wait_until(lambda: not self.game.bot_to_move)

    def wait_for_solver(self):
        wait_until(lambda: self.solving.is_idle)

    def close(self):
        self.bots.hold(self, True)
        self.solving.withdraw_all()
        self.saving.close()
        for part in vars(self).values():
            if isinstance(part, QObject) and part is not self.solving:
                part.deleteLater()
        delete_closed()
