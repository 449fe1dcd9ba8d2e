"""An unexpected error: a plain message, and a log."""

from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from khuligan_gui.i18n import _
from khuligan_gui.storage.error_log import log_error
from khuligan_gui.ui.shell.prompts import tell


class ErrorMessage:
    """Stands in for sys.excepthook. It says that the game is kept only if it is."""

    def __init__(self, folder: Path) -> None:
        self.window: QWidget | None = None
        self.is_game_kept: Callable[[], bool] = lambda: True
        self._folder = folder
        self._told: set[str] = set()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback

        details = "".join(traceback.format_exception(kind, error, trace))
        # An error in painting would come back with every frame.
        if details in self._told:
            return
        self._told.add(details)
        if self.is_game_kept():
            text = _("Something unexpected went wrong. Your game is kept.")
        else:
            text = _("Something unexpected went wrong, and the game is not autosaved. Save it now.")
        if log := log_error(self._folder, details):
            text += "\n\n" + _("The details are in “{file}”.").format(file=log)
        # Not at once: the error may have come in the middle of painting.
        QTimer.singleShot(0, lambda: self._tell(text))

    def _tell(self, text: str) -> None:
        if self.window:
            tell(self.window, text)
        else:
            from PySide6.QtWidgets import QMessageBox

            QMessageBox.warning(None, _("Khuligan"), text)
