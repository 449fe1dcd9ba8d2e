"""An unexpected error: a plain message, a log, and the game kept."""

from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from khuligan_gui.i18n import _
from khuligan_gui.storage.error_log import log_error
from khuligan_gui.ui import prompts


class Accidents:
    """Stands in for sys.excepthook. The game is safe already: each move is autosaved first."""

    def __init__(self, folder: Path) -> None:
        self.window: QWidget | None = None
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
        text = _("Something unexpected went wrong. Your game is kept.")
        if log := log_error(self._folder, details):
            text += "\n\n" + _("The details are in “{file}”.").format(file=log)
        # Not at once: the error may have come in the middle of painting.
        QTimer.singleShot(0, lambda: prompts.tell(self.window, text))
