"""Plays the real window as a person would: with keys, clicks and answers to its dialogs."""

import json
import time
from contextlib import ExitStack
from unittest import mock

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMessageBox

from khuligan_gui import app
from khuligan_gui.control import bots, hand
from khuligan_gui.core.cup import Cup
from khuligan_gui.core.dice import SECTORS
from khuligan_gui.core.moves import Throw
from khuligan_gui.models.scoresheet import TOTAL_ROW
from khuligan_gui.scene.die import Lies
from khuligan_gui.storage.game_file import read_game, write_game
from khuligan_gui.ui import sound

Key = Qt.Key
# The menu entries that open one of the program's own modal dialogs.
DIALOGS = ["new", "evening", "records", "review", "about"]


class LoadedCup(Cup):
    """Throws the dice that a test has put in it, and then seeded ones."""

    def __init__(self):
        super().__init__(1)
        self.seed, self.loaded = None, []

    def throw(self, count):
        return Throw(self.loaded.pop(0)) if self.loaded else super().throw(count)


def wait_until(is_done, seconds=60):
    deadline = time.monotonic() + seconds
    while not is_done():
        assert time.monotonic() < deadline, "waited in vain"
        QTest.qWait(1)


def cells(view):
    model = view.model()
    columns = range(model.columnCount())
    return [[model.index(row, n).data() for n in columns] for row in range(model.rowCount())]


def delete_closed():
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Launcher(ExitStack):
    def __init__(self, home, solving):
        super().__init__()
        self.home, self.solving, self.drivers = home, solving, []
        QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        self.enter_context(mock.patch.object(sound, "open_device", side_effect=OSError))
        # Tests press faster than people do; those about pace put these back.
        self.enter_context(mock.patch.object(hand, "SETTLING_SECONDS", 0))
        self.enter_context(mock.patch.dict(bots.PACE, dict.fromkeys(bots.PACE, 0)))
        self.callback(lambda: [driver.kill() for driver in self.drivers])

    def __call__(self, game=None, file=None, lang=None, cup=None, **settings):
        """A game given here is put in the autosave, and so is resumed."""
        path = self.home / "settings.json"
        if not self.home.exists() or settings:
            self.home.mkdir(exist_ok=True)
            path.write_text(json.dumps({"speed": "off", **settings}))
        if game:
            write_game(self.home / "autosave.khuligan", game)
        window = app.open_window(self.home, self.solving, cup or LoadedCup(), file, lang)
        self.drivers.append(driver := Driver(window, self.home))
        driver.activate()
        return driver


class Driver:
    def __init__(self, window, home):
        self.window, self.board, self.sitting, self.home = (
            window,
            window.board,
            window.sitting,
            home,
        )
        self.controls, self.table = window.board.controls, window.board.view.table
        self.said = []
        window.announcer.said.connect(self.said.append)

    @property
    def game(self):
        return self.sitting.controller.game

    @property
    def position(self):
        return self.game.position

    @property
    def moves(self):
        return [move.text for move in self.game.history.moves]

    @property
    def headline(self):
        return self.board.banner.headline.text()

    @property
    def line(self):
        return self.board.banner.line.text()

    @property
    def dialog(self):
        """The modal dialog on top, if any."""
        return QApplication.activeModalWidget()

    @property
    def autosave(self):
        return read_game(self.sitting.keeper.autosave.slot)

    def activate(self):
        top = self.dialog or self.window
        top.activateWindow()
        wait_until(top.isActiveWindow)
        QCoreApplication.processEvents()
        return top

    def load(self, *throws):
        self.sitting.controller.cup.loaded += [tuple(map(int, dice.split())) for dice in throws]

    def throw(self, dice):
        self.load(dice)
        self.press("Space")

    def press(self, *keys):
        """Keys as a shortcut is written: "Space", "4", "Ctrl+Z"."""
        for key in keys:
            QTest.keySequence(self.activate().windowHandle(), QKeySequence(key))
        delete_closed()

    def click(self, widget, point=None):
        assert widget.isVisible()
        self.activate()
        top = widget.window()
        at = widget.mapTo(top, point or widget.rect().center())
        QTest.mouseClick(top.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
        delete_closed()

    def click_row(self, view, row, column=0):
        self.activate()
        view.scrollTo(index := view.model().index(row, column))
        self.click(view.viewport(), view.visualRect(index).center())

    def click_die(self, name):
        self.click(next(b for b in self.die_buttons if b.accessibleName() == name))

    @property
    def die_buttons(self):
        return [button for button in self.board.view.die_buttons if button.isVisible()]

    def type(self, field, text):
        field.setFocus()
        field.clear()
        field.insert(text)
        field.textEdited.emit(field.text())

    def menu(self, name):
        action = self.window.menus.actions[name]
        assert action.isEnabled(), name
        action.trigger()
        return self.activate()

    def answer(self, title):
        """Press a button of the message on top, and return what the message said."""
        box = self.dialog
        assert isinstance(box, QMessageBox), box
        text = box.text()
        self.click(next(b for b in box.buttons() if b.text().replace("&", "") == title))
        return text

    def choose_file(self, path):
        dialog = self.dialog
        assert isinstance(dialog, QFileDialog), dialog
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        delete_closed()

    def wait_for_person(self):
        wait_until(lambda: not self.game.bot_to_move and not self.sitting.shown.rolling)

    def play_a_move(self):
        """By the mouse: the first open sector, or else a throw."""
        self.wait_for_person()
        if sectors := self.position.declarable:
            self.click(self.controls.sectors[sectors[0]])
        elif not self.position.finished:
            self.click(self.controls.throw)

    def play_to_the_end(self):
        for _move in range(100 * self.position.seats):
            self.play_a_move()
            self.check_agreement()
            if self.position.finished:
                return
        raise AssertionError("the game did not end")

    def dice(self, lies):
        return sorted(die.face for die in self.table.dice if die.lies is lies)

    def check_agreement(self):
        """The autosave holds the core's game; the sheet and the table show it."""
        shown = self.sitting.shown
        if self.sitting.keeper.autosave.slot and not self.sitting.keeper.trouble:
            saved = self.autosave
            assert saved.history.moves == self.game.history.moves
            assert saved._replace(history=None) == self.game._replace(history=None)
        # While dice roll, the views are exactly that throw behind.
        assert (shown.rolling.after if shown.rolling else shown.position) == self.position
        position, sheet = shown.position, self.board.sheet.model()
        assert sheet.columnCount() == position.seats
        for seat, scores in enumerate(position.sheets):
            for row, sector in enumerate(SECTORS):
                text, score = sheet.index(row, seat).data(), scores.score(sector)
                assert text == str(score) if score is not None else not text.isdigit()
            if not position.in_opening:
                assert sheet.index(TOTAL_ROW, seat).data() == str(scores.total)
        if not shown.rolling and not self.sitting.hand.awaits_faces:
            self._check_table(position)

    def _check_table(self, position):
        frame = (
            position.frame if position.frame.throws or not position.last else position.last.frame
        )
        dice = frame.dice if frame.throws else position.opening.last_dice
        assert sorted(self.dice(Lies.LOOSE) + self.dice(Lies.ASIDE)) == sorted(dice)
        assert self.dice(Lies.BANKED) == [frame.sector] * 5 * frame.banked
        if not frame.is_hooligan:
            assert self.dice(Lies.ASIDE) == sorted(frame.aside)
        assert len([item for item in self.table.items() if hasattr(item, "face")]) == len(
            self.table.dice
        )

    def quit(self):
        assert self.window.close()
        self.kill()

    def kill(self):
        """End the window as a crash would, with no chance to store anything."""
        if self.window is None:
            return
        sitting = self.sitting
        for dialog in reversed(self.window.findChildren(QDialog)):
            dialog.reject()
        sitting.bots.hold(True)
        for part in sitting:
            if part is not sitting.solving:
                sitting.solving.withdraw(part)
                part.deleteLater()
        sitting.keeper.autosave.release()
        self.window.language.deleteLater()
        self.window.deleteLater()
        self.window = None
        delete_closed()
