"""Wires the objects together and opens the window."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    Qt,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from khuligan_gui import __version__, desktop
from khuligan_gui.assets import asset
from khuligan_gui.control.bots import Bots
from khuligan_gui.control.coach import Coach
from khuligan_gui.control.controller import Controller
from khuligan_gui.control.hand import Hand
from khuligan_gui.control.keeper import Keeper, from_file
from khuligan_gui.control.live_chances import LiveChances
from khuligan_gui.control.preferences import Preferences
from khuligan_gui.control.recorder import Recorder
from khuligan_gui.control.sitting import Sitting
from khuligan_gui.control.solving import Solving
from khuligan_gui.core.cup import Cup
from khuligan_gui.core.game import Game, Setup
from khuligan_gui.core.players import Player, distinct_names
from khuligan_gui.storage.autosave import Autosave, Kept
from khuligan_gui.storage.error_log import log_error
from khuligan_gui.storage.errors import StorageError
from khuligan_gui.storage.folders import data_folder
from khuligan_gui.storage.game_file import read_game
from khuligan_gui.ui.accidents import Accidents
from khuligan_gui.ui.language import Language
from khuligan_gui.ui.sound import Sound
from khuligan_gui.ui.window import Window

# Menus and dialogs are read from further off than an office desk.
_SMALLEST_POINTS = 10.5


class Application(QApplication):
    # macOS hands a double-clicked file over as an event, not as an argument.
    file_opened = Signal(Path)

    def __init__(self, argv: list[str]) -> None:
        super().__init__(argv)
        self.setApplicationName("Khuligan")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("khuligan")
        # The one style that takes its every colour from the palette, on every system.
        self.setStyle("Fusion")
        # Or a dialog's style sheet would stop its font from growing with it.
        self.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
        if 0 < (font := self.font()).pointSizeF() < _SMALLEST_POINTS:
            font.setPointSizeF(_SMALLEST_POINTS)
            self.setFont(font)
        icon = QIcon()
        for size in (32, 128):
            icon.addFile(str(asset("icons", f"khuligan-{size}.png")))
        self.setWindowIcon(icon)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run(
    file: Path | None,
    seed: int | None,
    language: str | None,
    opened: Callable[[Window], object] | None = None,
) -> int:
    """`opened` is for the self-test and the benchmark, which then drive the window."""
    # Qt's painting threads cost more than they save on shapes as small as dice.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    # Every move is stored already, so Ctrl+C may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    qInstallMessageHandler(_explain_failure_to_start)
    application = Application(["khuligan"])
    qInstallMessageHandler(None)
    folder, solving = data_folder(), Solving()
    sys.excepthook = accidents = Accidents(folder)
    solving.failed.connect(partial(log_error, folder))
    try:
        window = open_window(folder, solving, Cup(seed), file, language)
    except Exception as error:
        accidents(type(error), error, error.__traceback__)
        application.processEvents()
        return 1
    accidents.window = window
    # What exists now lives to the end; a collection that walked it all would stutter a throw.
    gc.freeze()
    gc.enable()
    if opened:
        QTimer.singleShot(0, partial(opened, window))
    try:
        return application.exec()
    finally:
        solving.close()


def open_window(
    folder: Path, solving: Solving, cup: Cup, file: Path | None = None, lang: str | None = None
) -> Window:
    preferences, autosave = Preferences(folder), Autosave(folder)
    language = Language(preferences, lang)
    read = None
    if file:
        with suppress(StorageError):
            read = Kept(read_game(file), file.absolute())
    kept = None if read else autosave.resume()
    left, ready = autosave.left(), _ready_table(preferences)
    kept = from_file(read, left) if read else kept or ready
    sitting = _seat(Controller(kept.game, cup), kept, autosave, preferences, solving, folder)
    window = Window(sitting, language, Sound(preferences))
    if kept is ready and not preferences.now.table:
        language.changed.connect(_first_table_renamer(sitting))
    if isinstance(application := QApplication.instance(), Application):
        application.file_opened.connect(window.open_file)
    window.show()
    # Before any of their slots is used again.
    sitting.recorder.record_opened(*(other.game for other in left))
    if read:
        sitting.keeper.store()
    sitting.bots.begin()
    window.announcer.tell_position()
    window.troubles.offer_waiting_game(left)
    window.troubles.report_damage()
    if read and read.file:
        preferences.remember_file(read.file)
    elif file:
        # It says what is wrong with the file, over the game that was resumed.
        window.open_file(file)
    return window


def _ready_table(preferences: Preferences) -> Kept:
    first = Setup(tuple(map(Player, distinct_names(["", ""]))))
    return Kept(Game.new(preferences.now.table or first))


def _first_table_renamer(sitting: Sitting) -> Callable[[], None]:
    """Until someone plays or enters names, "Player 1" follows the language."""
    untouched = sitting.keeper.kept

    def rename() -> None:
        nonlocal untouched
        if sitting.keeper.kept == untouched:
            sitting.keeper.start(untouched := _ready_table(sitting.preferences))

    return rename


def _seat(
    controller: Controller,
    kept: Kept,
    autosave: Autosave,
    preferences: Preferences,
    solving: Solving,
    folder: Path,
) -> Sitting:
    # The keeper listens first, so that a move is stored before anything else hears of it.
    keeper = Keeper(controller, autosave, kept)
    recorder = Recorder(controller, solving, folder)
    bots, coach = Bots(controller, solving, preferences), Coach(controller, solving, preferences)
    hand, chances = Hand(controller, coach, bots), LiveChances(controller, solving, preferences)
    shown = controller.shown
    return Sitting(
        controller, shown, hand, bots, coach, chances, keeper, recorder, solving, preferences
    )


def _explain_failure_to_start(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
    """Qt would abort, in words that no player understands."""
    if kind is QtMsgType.QtFatalMsg:
        print(desktop.diagnosis(text), file=sys.stderr, flush=True)
        os._exit(1)
