"""Taking a document away: to a printer, a PDF or a picture."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPageLayout
from PySide6.QtWidgets import QWidget

from khuligan_gui.control.job import Progress
from khuligan_gui.i18n import _
from khuligan_gui.scene.typefaces import Typeface, font
from khuligan_gui.ui.paper.drawing import MARGINS, as_pdf, as_png, draw_pages
from khuligan_gui.ui.shell.file_dialogs import FileDialogs, FileKind
from khuligan_gui.ui.shell.prompts import Answer, ask, tell
from khuligan_gui.ui.shell.waiting import wait_for
from khuligan_gui.wording.document import Document

# The file to suggest: a name, to which the date is added, or a function that gives the path.
Suggestion = str | Callable[[FileKind], Path]


class Printing:
    """A long document is drawn off the window's thread, with progress and a way to cancel."""

    def __init__(self, window: QWidget, dialogs: FileDialogs) -> None:
        self._window, self._dialogs = window, dialogs
        # They are loaded on the window's thread.
        for typeface in Typeface:
            font(typeface, 1)

    def offer(self, document: Document, name: Suggestion) -> None:
        """Ask which of the three is wanted."""
        ask(
            self._window,
            _("Print it, or save it as a file?"),
            Answer(_("Print…"), partial(self.print, document)),
            Answer(_("PDF…"), partial(self.save_pdf, document, name)),
            Answer(_("Picture…"), partial(self.save_png, document, name)),
        )

    def save_pdf(self, document: Document, name: Suggestion) -> None:
        self._save(FileKind(_("PDF documents"), ".pdf"), name, partial(as_pdf, document))

    def save_png(self, document: Document, name: Suggestion) -> None:
        self._save(FileKind(_("PNG pictures"), ".png"), name, partial(as_png, document))

    def print(self, document: Document) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        def check(is_taken: bool) -> None:
            if not is_taken:
                tell(self._window, _("The printer did not take the document."))

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        # Only Qt's own dialog, on Linux, can do without a printer.
        if sys.platform != "linux" and printer.outputFormat() is QPrinter.OutputFormat.PdfFormat:
            tell(self._window, _("No printer is set up. You can save the sheet as a PDF instead."))
            return
        printer.setDocName(document.title)
        printer.setPageMargins(MARGINS, QPageLayout.Unit.Millimeter)
        dialog = QPrintDialog(printer, self._window)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        # Windows shows this dialog only through exec.
        if dialog.exec():
            wait_for(self._window, _("Printing…"), partial(draw_pages, document, printer), check)
        dialog.deleteLater()

    def _save(self, kind: FileKind, name: Suggestion, draw: Callable[[Progress], bytes]) -> None:
        def save(data: bytes) -> None:
            path = self._dialogs.unused(name, kind) if isinstance(name, str) else name(kind)
            self._dialogs.save_bytes(kind, path, lambda: data)

        wait_for(self._window, _("Laying out the pages…"), draw, save)
