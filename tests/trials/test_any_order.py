"""Anything in any order, in mid-animation too: the views and the file agree with the core.

The long form: TRIAL_RUNS=300 python -m pytest tests/trials/test_any_order.py
"""

import os
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from khuligan_gui.core.players import Bot, Player
from khuligan_gui.core.rules import Rules
from khuligan_gui.core.stakes import Payout, Stakes
from khuligan_gui.storage.game_file import read_game, write_game
from tests.driver import Launcher, delete_closed, wait_until
from tests.games import random_game

KEYS = ["Space"] * 6 + [
    *"1234567XHP",
    "Return",
    "Backspace",
    "Esc",
    "Tab",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+S",
]
MENUS = [
    *("language_ru", "language_en", "theme_dark", "theme_light", "speed_off", "speed_normal"),
    *("tutor", "graph", "new", "review", "evening", "records", "rematch", "undo", "redo", "hint"),
]
GAMES = st.builds(
    random_game,
    st.integers(0, 99),
    st.lists(
        st.builds(Player, st.just("Аня"), st.sampled_from([None, None, None, *Bot]), st.just("")),
        min_size=1,
        max_size=3,
    ),
    st.builds(Rules, st.sampled_from(["throw", "seated"]), *[st.booleans()] * 3, st.just(20)),
    st.integers(0, 70),
    stakes=st.sampled_from([None, None, Stakes(Payout.POT, 5)]),
    real_dice=st.sampled_from([False, False, True]),
)


class Table(RuleBasedStateMachine):
    def __init__(self, folder, solving):
        super().__init__()
        folder.mkdir()
        self.folder, self.launch = folder, Launcher(folder / "home", solving)

    @initialize(game=GAMES, speed=st.sampled_from(["off", "normal"]), tutor=st.booleans())
    def start(self, game, speed, tutor):
        self.play = self.launch(game, speed=speed, tutor=tutor)

    # No rule has a precondition: bots and the solver run in real time, so what is possible at
    # a step differs from run to run, and Hypothesis must be able to draw the same steps.
    @rule(keys=st.lists(st.sampled_from(KEYS), min_size=1, max_size=6), answer=st.integers(0, 5))
    def press(self, keys, answer):
        for key in keys:
            self.play.press(key)
            self.leave_dialogs(answer)
            self.play.check_agreement()

    @rule(choices=st.lists(st.integers(0, 99), min_size=1, max_size=6), answer=st.integers(0, 5))
    def click(self, choices, answer):
        play = self.play
        for choice in choices:
            play.activate()
            controls = [*play.controls.findChildren(type(play.controls.throw)), *play.die_buttons]
            controls += [
                play.board.view.cup_button,
                play.board.sheet.viewport(),
                play.board.footer.undo,
            ]
            usable = [c for c in controls if c.isVisible() and c.isEnabled()]
            play.click(usable[choice % len(usable)])
            self.leave_dialogs(answer)
            play.check_agreement()

    @rule(name=st.sampled_from(MENUS), answer=st.integers(0, 5))
    def use_the_menu(self, name, answer):
        self.play.window.menus.actions[name].trigger()
        self.leave_dialogs(answer)

    @rule(game=GAMES, answer=st.integers(0, 5))
    def open_a_file(self, game, answer):
        write_game(path := self.folder / "opened.khuligan", game)
        self.play.window.open_file(path)
        self.leave_dialogs(answer)

    @rule()
    def save(self):
        self.play.sitting.keeper.save(path := self.folder / "saved.khuligan")
        assert read_game(path).position == self.play.position

    @rule(milliseconds=st.sampled_from([1, 30, 120]))
    def wait(self, milliseconds):
        QTest.qWait(milliseconds)

    @rule()
    def kill_and_resume(self):
        game, has_autosave = self.play.game, self.play.sitting.keeper.autosave.slot
        self.play.kill()
        self.play = self.launch()
        if has_autosave:
            assert self.play.game.earlier == game.earlier
            assert self.play.game.history.moves[: game.history.cursor] == game.history.moves

    def leave_dialogs(self, answer):
        while dialog := self.play.dialog:
            if isinstance(dialog, QMessageBox):
                dialog.buttons()[answer % len(dialog.buttons())].click()
            elif isinstance(dialog, QFileDialog):
                self.play.choose_file(self.folder / f"{len(list(self.folder.iterdir()))}.khuligan")
            else:
                dialog.done(answer % 2)
            delete_closed()

    @invariant()
    def all_agrees_with_the_core(self):
        self.play.check_agreement()

    def teardown(self):
        with self.launch:
            if self.launch.drivers:
                self.the_game_can_go_on()

    def the_game_can_go_on(self):
        play = self.play
        play.sitting.bots.set_paused(False)
        play.menu("speed_off")
        play.sitting.controller.catch_up()
        play.sitting.coach.think_again()
        play.board.view.setFocus()
        before = play.position

        def has_moved():
            if play.game.human_to_move and play.position == before:
                play.press(*"1234567"[::-1], "Return", "Space")
            return play.position.finished or play.position != before

        wait_until(has_moved)


def test_anything_in_any_order(qapp, tmp_path, solving):
    folders = (tmp_path / str(number) for number in count())
    runs = settings(max_examples=int(os.environ.get("TRIAL_RUNS", "12")), stateful_step_count=25)
    run_state_machine_as_test(lambda: Table(next(folders), solving), settings=runs)
