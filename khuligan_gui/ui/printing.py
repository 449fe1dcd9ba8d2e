"""Taking the scoresheet away: to a printer, a PDF or a picture."""

import math
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QDateTime, QLocale, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QImage,
    QImageWriter,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)
from PySide6.QtWidgets import QWidget

from khuligan_gui.core.game import Game
from khuligan_gui.i18n import _
from khuligan_gui.storage.safe_write import write_safely
from khuligan_gui.ui import prompts
from khuligan_gui.ui.files import Files
from khuligan_gui.wording import paper

# A sheet is laid out this wide, and scaled to whatever it is drawn on.
_WIDTH = 720
_TALLEST_PICTURE = 30_000
_MARGINS = QMarginsF(18, 16, 18, 16)


class Printing:
    def __init__(self, window: QWidget, files: Files, game: Callable[[], Game]) -> None:
        self._window, self._files, self._game = window, files, game

    def print_sheet(self) -> None:
        self._print(self._sheet())

    def print_blank(self) -> None:
        self._print(paper.blank(self._game().setup.rules))

    def save_pdf(self) -> None:
        kind, page = prompts.FileKind(_("PDF documents"), ".pdf"), self._sheet()
        self._save(kind, self._files.suggested(kind), lambda: as_pdf(page))

    def save_png(self) -> None:
        kind, page = prompts.FileKind(_("PNG pictures"), ".png"), self._sheet()
        self._save(kind, self._files.suggested(kind), lambda: as_png(page))

    def save_blank(self) -> None:
        kind = prompts.FileKind(_("PDF documents"), ".pdf")
        page = paper.blank(self._game().setup.rules)
        self._save(kind, self._files.unused(_("Blank scoresheet"), kind), lambda: as_pdf(page))

    def _sheet(self) -> str:
        game = self._game()
        played = QDateTime.fromString(game.played, Qt.DateFormat.ISODate)
        day = (played if played.isValid() else QDateTime.currentDateTime()).date()
        return paper.scoresheet(game, QLocale().toString(day, "d MMMM yyyy"))

    def _save(self, kind: prompts.FileKind, suggested: Path, content: Callable[[], bytes]) -> None:
        prompts.choose_and_write(
            self._window, kind, suggested, lambda path: write_safely(path, content())
        )

    def _print(self, page: str) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        # Only Qt's own dialog, on Linux, can do without a printer.
        if sys.platform != "linux" and printer.outputFormat() is QPrinter.OutputFormat.PdfFormat:
            text = _("No printer is set up. You can save the sheet as a PDF instead.")
            prompts.tell(self._window, text)
            return
        printer.setDocName(_("Scoresheet"))
        printer.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)

        dialog = QPrintDialog(printer, self._window)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        # Windows shows this dialog only through exec.
        if dialog.exec() and not draw_pages(page, printer):
            prompts.tell(self._window, _("The printer did not take the scoresheet."))
        dialog.deleteLater()


def as_pdf(page: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer, size = QPdfWriter(buffer), QPageSize.PageSizeId
    is_american = QLocale.system().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize(size.Letter if is_american else size.A4))
    writer.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
    writer.setTitle(_("Scoresheet"))
    writer.setCreator("Khuligan")
    draw_pages(page, writer)
    return bytes(buffer.data().data())


def as_png(page: str) -> bytes:
    document = _document(page)
    document.setDocumentMargin(28)
    document.setTextWidth(_WIDTH)
    height = document.size().height()
    scale = min(2, _TALLEST_PICTURE / height)
    image = QImage(round(_WIDTH * scale), math.ceil(height * scale), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        _draw(document, painter, QRectF(0, 0, _WIDTH, height))
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def draw_pages(page: str, device: QPagedPaintDevice) -> bool:
    document = _document(page)
    # A sheet that would just spill over is drawn smaller: papers and fonts differ.
    for width in (_WIDTH, _WIDTH * 1.1, _WIDTH * 1.25, _WIDTH):
        scale = device.width() / width
        document.setPageSize(size := QSizeF(width, device.height() / scale))
        if document.pageCount() == 1:
            break
    painter = QPainter()
    if not painter.begin(device):
        return False
    painter.scale(scale, scale)
    for number in range(document.pageCount()):
        if number:
            device.newPage()
            painter.translate(0, -size.height())
        _draw(document, painter, QRectF(QPointF(0, number * size.height()), size))
    return painter.end()


def _document(page: str) -> QTextDocument:
    document = QTextDocument()
    font = document.defaultFont()
    font.setPixelSize(16)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    document.setDefaultFont(font)
    document.setUseDesignMetrics(True)
    document.setHtml(page)
    return document


def _draw(document: QTextDocument, painter: QPainter, area: QRectF) -> None:
    context, ink = QAbstractTextDocumentLayout.PaintContext(), QPalette()
    # Paper is white in the dark theme too.
    ink.setColor(QPalette.ColorRole.Text, Qt.GlobalColor.black)
    context.palette, context.clip = ink, area
    painter.setClipRect(area)
    document.documentLayout().draw(painter, context)
