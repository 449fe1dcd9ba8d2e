"""From the command line to an open window."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from khuligan_gui import desktop
from khuligan_gui.app import commands, screens
from khuligan_gui.app.application import Application
from khuligan_gui.app.program import Program
from khuligan_gui.control.less_motion import begin_asking
from khuligan_gui.control.lone_player import lone_seat
from khuligan_gui.control.open_file import knock
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.saving import read_kept, reopened_file
from khuligan_gui.control.solving import Solving
from khuligan_gui.core.cup import Cup
from khuligan_gui.core.game import Game, Setup
from khuligan_gui.core.players import Bot, Player
from khuligan_gui.storage.autosave import Autosave, Kept
from khuligan_gui.storage.error_log import log_error
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.folders import data_folder
from khuligan_gui.ui.shell.error_message import ErrorMessage
from khuligan_gui.ui.shell.language import Language
from khuligan_gui.ui.shell.navigator import Place
from khuligan_gui.wording.terms import automaton_name


def run(
    file: Path | None,
    seed: int | None,
    language: str | None,
    deal: str | None = None,
    opened: Callable[[Program], object] | None = None,
) -> int:
    """`opened` is for the self-test and the benchmark, which then drive the window."""
    folder = data_folder()
    if file and knock(folder, file):
        return 0
    desktop.prepare_environment()
    # Qt's painting threads cost more than they save on shapes as small as dice.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    # Every move is stored already, so Ctrl+C may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    qInstallMessageHandler(_explain_failure_to_start)
    application = Application(desktop.qt_arguments())
    qInstallMessageHandler(None)
    solving = Solving()
    sys.excepthook = message = ErrorMessage(folder)
    solving.failed.connect(partial(log_error, folder))
    try:
        program = open_window(folder, solving, Cup(seed), file, language, deal)
    except Exception as error:
        message(type(error), error, error.__traceback__)
        application.processEvents()
        return 1
    message.window, message.is_game_kept = program.window, lambda: program.controller.is_stored
    # What exists now lives to the end; a collection that walked it all would stutter a throw.
    gc.freeze()
    gc.enable()
    program.window.room.appeared.connect(lambda: QTimer.singleShot(0, begin_asking))
    if opened:
        QTimer.singleShot(0, partial(opened, program))
    try:
        return application.exec()
    finally:
        solving.close()


def open_window(
    folder: Path,
    solving: Solving,
    cup: Cup,
    file: Path | None = None,
    lang: str | None = None,
    deal: str | None = None,
) -> Program:
    preferences, autosave = Preferences(folder), Autosave(folder)
    language = Language(preferences, lang)
    asked = _asked_for(file, deal, preferences)
    kept = None if asked else autosave.resume()
    left = autosave.left()
    ready = Kept(Game.new(_last_table(preferences)))
    kept = reopened_file(asked, left) if asked else kept or ready
    program = Program(folder, kept, cup, autosave, preferences, language, solving)
    screens.register(program)
    commands.bind(program)
    if isinstance(application := QApplication.instance(), Application):
        application.file_opened.connect(program.open_when_free)
    program.window.navigator.switch(Place.PLAY if asked else Place.HOME)
    program.window.show()
    # Before any of their slots is used again.
    program.recording.opened(*(other.game for other in left), kept.game)
    # The records may know more than the autosave: a new name, a payment, a take-back.
    if asked or (autosave.slot and program.controller.game != kept.game):
        program.saving.store(program.controller.game)
    program.warnings.offer_waiting_game(autosave.left())
    program.warnings.report_damage()
    program.recording.begin_telling()
    if asked and asked.file:
        preferences.remember_file(asked.file)
    elif file:
        # It says what is wrong with the file, over the home screen.
        program.open_when_free(file)
    return program


def _last_table(preferences: Preferences) -> Setup:
    return preferences.now.table or Setup(
        (Player(""), Player(automaton_name(Bot.REGULAR), Bot.REGULAR))
    )


def _asked_for(file: Path | None, deal: str | None, preferences: Preferences) -> Kept | None:
    if deal:
        return Kept(Game.new(Setup((lone_seat(preferences.now),), deal=deal)))
    with suppress(StorageError):
        return read_kept(file) if file else None
    return None


def _explain_failure_to_start(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
    """Qt would abort, in words that no player understands."""
    if kind is QtMsgType.QtFatalMsg:
        print(desktop.diagnosis(text), file=sys.stderr, flush=True)
        os._exit(1)
