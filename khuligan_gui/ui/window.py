"""The main window: its title, its place, and what is typed at it or dropped on it."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from khuligan_gui.control.sitting import Sitting
from khuligan_gui.core.players import tidy
from khuligan_gui.i18n import _
from khuligan_gui.ui import keys, prompts
from khuligan_gui.ui.announcer import Announcer
from khuligan_gui.ui.board.board import Board
from khuligan_gui.ui.commands import Commands
from khuligan_gui.ui.language import Language
from khuligan_gui.ui.menus import Menus
from khuligan_gui.ui.placement import SMALLEST, fitted
from khuligan_gui.ui.sound import Sound
from khuligan_gui.ui.style import dress_again
from khuligan_gui.ui.theme import Theming
from khuligan_gui.ui.troubles import Troubles

_FIRST_SIZE = QSize(1180, 760)


class Window(QMainWindow):
    def __init__(self, sitting: Sitting, language: Language, sound: Sound) -> None:
        super().__init__()
        self.sitting, self.language, self._sound = sitting, language, sound
        self.theming = Theming(self)
        self._apply_theme()
        self.commands = Commands(self, sitting)
        self.board = Board(sitting, self.commands, sound)
        self.menus = Menus(self, sitting, self.commands, language, sound)
        self.announcer = Announcer(sitting, self.board)
        self.troubles = Troubles(sitting, self.board.notices, self.commands.files)
        self._may_lose_game = False
        self._handed_over: Path | None = None
        self.setCentralWidget(self.board)
        self.setAcceptDrops(True)
        self._restore_place()
        self._retranslate()
        self.board.view.setFocus()
        sitting.keeper.changed.connect(self._retitle)
        sitting.preferences.changed.connect(self._apply_theme)
        self.theming.changed.connect(self._refresh_dialogs)
        language.changed.connect(self._retranslate)
        language.changed.connect(self._refresh_dialogs)

    def open_file(self, path: Path) -> None:
        """The system may hand a file over while a dialog is asking about the present game."""
        self._handed_over = path
        self._open_if_free()

    def _open_if_free(self) -> None:
        if self._handed_over and not QApplication.activeModalWidget():
            path, self._handed_over = self._handed_over, None
            self.commands.files.open(path)

    def _apply_theme(self) -> None:
        self.theming.choose(self.sitting.preferences.now.theme)

    def _restore_place(self) -> None:
        place = QByteArray.fromBase64(self.sitting.preferences.now.window.encode())
        self.setMinimumSize(fitted(self, SMALLEST))
        if not self.restoreGeometry(place):
            self.resize(fitted(self, _FIRST_SIZE))

    def _retranslate(self) -> None:
        self.menus.build()
        self.board.retranslate()
        self._retitle()

    def _refresh_dialogs(self) -> None:
        dress_again(self)
        if self.commands.rules_page:
            self.commands.rules_page.refresh()

    def _retitle(self) -> None:
        kept = self.sitting.keeper.kept
        # Qt puts the unsaved mark in place of [*], unless it is doubled.
        name = tidy(kept.file.stem).replace("[*]", "[*][*]") if kept.file else ""
        self.setWindowTitle(f"{name}[*] — " + _("Khuligan") if name else _("Khuligan") + "[*]")
        self.setWindowModified(kept.unsaved)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.sitting.bots.hold(event.type() is QEvent.Type.WindowBlocked)
            # Once the dialog's answer has been acted on.
            QTimer.singleShot(0, self, self._open_if_free)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not keys.play_key(self.sitting, self.commands, event):
            event.setAccepted(keys.trigger_shortcut(self, event))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_dropped_file(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event):
            self.open_file(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        sitting = self.sitting
        if sitting.keeper.trouble:
            sitting.keeper.store()
        if sitting.keeper.trouble and sitting.keeper.kept.is_at_risk and not self._may_lose_game:
            event.ignore()
            self._ask_before_losing_game(sitting.keeper.trouble)
            return
        sitting.controller.catch_up()
        sitting.bots.hold(True)
        sitting.recorder.flush()
        sitting.preferences.set(window=bytes(self.saveGeometry().toBase64().data()).decode())
        sitting.keeper.autosave.release()
        self._sound.close()

    def _ask_before_losing_game(self, cause: str) -> None:
        def quit_anyway() -> None:
            self._may_lose_game = True
            self.close()

        text = _("The game could not be autosaved: {cause}. Save it elsewhere before quitting?")
        prompts.ask(
            self,
            text.format(cause=cause),
            prompts.Answer(_("Save elsewhere…"), lambda: self.commands.files.save_as(self.close)),
            prompts.Answer(_("Don’t save"), quit_anyway, prompts.ButtonRole.DestructiveRole),
        )


def _dropped_file(event: QDropEvent) -> Path | None:
    files = (url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())
    return next(map(Path, files), None)
